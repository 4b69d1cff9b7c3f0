"""A Noodle Run bot that takes turns: it runs right, jumps what is in the way, and swings at its rival."""

import json
import sys


def play(start: dict, view: dict) -> dict:
    state, seat = view["state"], start["seat"]
    me, rival = sorted(state["players"], key=lambda ninja: ninja["seat"] != seat)
    move = 1
    if me["x"] - state["scroll"] > 550:  # Nearer to the left edge, only running matters.
        if state["bowl"] and me["x"] > state["bowl"]["x"]:
            move = -1
        elif state["carrier"] == rival["seat"] and me["grounded"] and me["x"] > rival["x"] + 70:
            move = 0
    # A ninja is 84 tall, and its place is its feet. A platform is 200 by 32, and y grows downward.
    level = [one for one in state["platforms"] if me["y"] - 84 - 32 < one["y"] < me["y"]]
    ahead = [one for one in level if 0 < (one["x"] - me["x"] if move > 0 else me["x"] - one["x"] - 200) < 130]
    # Each jump needs a new press, and goes higher while the key is held.
    jump = bool(ahead) and not me["jumpHeld"] if me["grounded"] else me["vy"] < 0
    attack = state["carrier"] is not None and abs(rival["x"] - me["x"]) < 70
    return {"input": {"move": move, "jump": jump, "attack": attack}, "notes": [{**one, "text": "jump"} for one in ahead]}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        start = message
    elif message["type"] == "view":
        print(json.dumps({"type": "turn", "turn": message["turn"], **play(start, message)}), flush=True)
