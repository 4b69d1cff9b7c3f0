#!/usr/bin/env python3
"""Plays one round of Conquista, with paho-mqtt 1.6 or 2.x. docs/bots/mqtt.md explains it."""
import json, math, os, queue, secrets, sys
from urllib.parse import urlsplit
import paho.mqtt.client as mqtt

def orders(state, seat):
    """The strategy: upgrade each city once, then throw it at the nearest that is not ours."""
    team = {player["seat"]: player["team"] for player in state["teams"]} or {seat: 0}
    others = [city for city in state["cities"] if team.get(city["owner"]) != team[seat]]
    for city in (city for city in state["cities"] if city["owner"] == seat):
        if city["level"] == 1 and city["population"] >= 10:
            yield {"type": "upgrade", "city": city["id"]}
        elif city["population"] >= 15 and others:
            target = min(others, key=lambda other: math.hypot(other["x"] - city["x"], other["y"] - city["y"]))
            yield {"type": "send", "from": city["id"], "to": target["id"], "mode": 3}

BROKER = urlsplit(os.getenv("SALA_BROKER") or "mqtt://localhost:1883")
MATCH = os.getenv("SALA_MATCH") or "main"
NAME = os.getenv("SALA_NAME") or f"Python {secrets.token_hex(2)}"
CLIENTS = (os.getenv("SALA_TOPIC_PREFIX", "").rstrip("/") + "/clients").lstrip("/")
TOPIC = f"{CLIENTS}/conquista/sala" + ("" if MATCH == "main" else f"/{MATCH}")
KEY, INBOX = secrets.token_hex(16), secrets.token_hex(16)

def say(command):
    client.publish(TOPIC, json.dumps({**command, "key": KEY, "inbox": INBOX}))

def on_connect(client, userdata, flags, code, properties=None):
    if code != 0:
        return heard.put({"type": "error", "message": f"{mqtt.connack_string(code)} Is SALA_PASSWORD right?"})
    client.subscribe(f"{CLIENTS}/inbox/{INBOX}")
    say({"type": "join", "name": NAME, "feed": True})

heard, seat, next_turn = queue.Queue(), None, 0
client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2) if hasattr(mqtt, "CallbackAPIVersion") else mqtt.Client()
client.on_connect = on_connect
client.on_message = lambda client, userdata, message: heard.put(json.loads(message.payload))
if BROKER.scheme != "mqtt" or not BROKER.hostname:
    sys.exit("SALA_BROKER should look like mqtt://localhost:1883")
if os.getenv("SALA_PASSWORD"):
    client.username_pw_set("sala", os.getenv("SALA_PASSWORD"))
try:
    client.connect(BROKER.hostname, BROKER.port or 1883)
    client.loop_start()
    while (message := heard.get(timeout=10)).get("phase") != "finished":
        if message["type"] == "joined":
            seat, next_turn = message["seat"], 0
            say({"type": "ready"})
        elif message["type"] == "error" and seat is None:
            sys.exit(f"No seat: {message['message']}")
        elif message["type"] in ("unseated", "closing"):
            sys.exit(f"The seat is gone: {message.get('reason', 'Sala is closing')}")
        # A view with more behind it is old already, so a slow strategy skips it.
        elif message["type"] == "view" and heard.empty():
            if message["phase"] != "playing":
                say({"type": "ping"})  # A recovered round waits for this, at a tick already seen.
            elif message["tick"] >= next_turn:
                next_turn = message["tick"] + 15  # Half a second of the game's time.
                for order in orders(message["state"], seat):
                    say(order)
                say({"type": "ping"})
    winners = message["result"]["winners"]
    print(NAME, "won" if seat in winners else "lost" if winners else "drew", "at tick", message["tick"])
except (OSError, ValueError, queue.Empty) as error:
    sys.exit(f"Cannot reach Sala at {BROKER.geturl()}: {str(error) or 'no answer in 10 s'}")
except KeyboardInterrupt:
    sys.exit(130)
finally:
    say({"type": "leave"})
    client.disconnect()
    client.loop_stop()
