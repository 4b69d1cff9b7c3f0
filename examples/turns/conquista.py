"""A Conquista bot that takes turns: it upgrades each city once, and then attacks the nearest one that is not its side's."""

import json
import math
import sys


def play(start: dict, view: dict) -> dict:
    seat, cities = start["seat"], view["state"]["cities"]
    team = start["players"][seat]["team"]
    side = [seat] + [one["seat"] for one in start["players"] if team is not None and one["team"] == team]
    others = [city for city in cities if city["owner"] not in side]
    commands, notes = [], []
    for city in cities:
        if city["owner"] != seat:
            continue
        if city["level"] == 1 and city["population"] >= 10:
            commands.append({"type": "upgrade", "city": city["id"]})
        elif city["population"] >= 15 + 5 * (seat % 2) and others:  # Or two copies would only mirror each other.
            target = min(others, key=lambda other: math.hypot(other["x"] - city["x"], other["y"] - city["y"]))
            commands.append({"type": "send", "from": city["id"], "to": target["id"], "mode": 3})
            notes.append({"x": target["x"], "y": target["y"], "text": f"{city['population']} coming"})
    return {"commands": commands, "notes": notes}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        start = message
    elif message["type"] == "view":
        print(json.dumps({"type": "turn", "turn": message["turn"], **play(start, message)}), flush=True)
