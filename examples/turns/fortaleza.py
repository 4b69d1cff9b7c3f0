"""A Fortaleza bot that takes turns: it walks on, turns at walls, and shoots the nearest enemy that it can see."""

import json
import math
import sys


def clear(rows: list, me: dict, angle: float, distance: float, solid: str) -> bool:
    """Whether that far ahead has none of those symbols. 0 degrees is +x, and 90 is -y."""
    dx, dy = math.cos(math.radians(angle)) / 4, -math.sin(math.radians(angle)) / 4
    return all(rows[int(me["y"] + dy * n)][int(me["x"] + dx * n)] not in solid for n in range(int(4 * distance)))


def play(start: dict, view: dict) -> dict:
    rows, players = start["map"]["rows"], view["state"]["players"]
    me = next((one for one in players if one["seat"] == start["seat"] and one["status"] == "alive"), None)
    if not me:
        return {"input": {}}
    enemies = [one for one in players if one is not me and one["status"] == "alive" and (me["team"] is None or one["team"] != me["team"])]
    for dx, dy in sorted(((one["x"] - me["x"], one["y"] - me["y"]) for one in enemies), key=lambda to: math.hypot(*to)):
        angle = math.degrees(math.atan2(-dy, dx))
        if clear(rows, me, angle, math.hypot(dx, dy), "XBWL"):  # The pistol fires once a pull.
            held = {"angle": angle, "forward": 1, "use": True, "fire": not me["trigger"]["spent"]}
            return {"input": held, "notes": {"x": me["x"] + dx, "y": me["y"] + dy, "text": "target"}}
    ways = [me["angle"] + (view["turn"] * 37 + step * 50) % 360 * (step > 0) for step in range(8)]
    angle = next((way for way in ways if clear(rows, me, way, 1, "XBWLtou")), ways[-1])
    return {"input": {"angle": angle % 360, "forward": 1, "use": True}}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        start = message
    elif message["type"] == "view":
        print(json.dumps({"type": "turn", "turn": message["turn"], **play(start, message)}), flush=True)
