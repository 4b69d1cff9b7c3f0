#!/usr/bin/env python3
"""A gamepad for Noodle Run that needs no packet over 256 bytes. docs/bots/small-devices.md explains it."""
import json, os, secrets, sys, time
from urllib.parse import urlsplit
import paho.mqtt.client as mqtt

def buttons():
    """On a board, read the pins here. This runs right, and jumps once a second."""
    return {"move": 1, "jump": time.monotonic() % 1 < 0.5}

BROKER = urlsplit(os.getenv("SALA_BROKER") or "mqtt://localhost:1883")
MATCH = os.getenv("SALA_MATCH") or "main"
NAME = os.getenv("SALA_NAME") or f"Pad {secrets.token_hex(2)}"
CLIENTS = (os.getenv("SALA_TOPIC_PREFIX", "").rstrip("/") + "/clients").lstrip("/")
TOPIC = f"{CLIENTS}/noodle/sala" + ("" if MATCH == "main" else f"/{MATCH}")
KEY, INBOX = secrets.token_urlsafe(12), secrets.token_urlsafe(9)
phase = None

def say(**command):
    client.publish(TOPIC, json.dumps({"key": KEY, **command}, separators=(",", ":")))

def on_message(client, userdata, packet):
    global phase
    message = json.loads(packet.payload)
    if message["type"] == "joined":
        say(type="ready")
    elif message["type"] == "brief":
        phase = message["phase"]
        if result := message["result"]:
            print(NAME, "won" if result["won"] else f"took place {result['place']}")
            sys.exit()
    elif message["type"] in ("unseated", "closing") or (message["type"] == "error" and phase is None):
        sys.exit(f"No seat: {message.get('message') or message.get('reason') or 'Sala is closing'}")

client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2) if hasattr(mqtt, "CallbackAPIVersion") else mqtt.Client()
client.on_message = on_message
if os.getenv("SALA_PASSWORD"):
    client.username_pw_set("sala", os.getenv("SALA_PASSWORD"))
client.connect(BROKER.hostname, BROKER.port or 1883)
client.subscribe(f"{CLIENTS}/inbox/{INBOX}")
say(type="join", name=NAME, inbox=INBOX, maxBytes=200, feed="brief")
held, said_at = None, time.monotonic()
try:
    while (status := client.loop(timeout=0.02)) == 0:
        wanted = buttons() if phase == "playing" else None
        if wanted != held or time.monotonic() > said_at + 1:
            say(**({"type": "input", **wanted} if wanted else {"type": "ping"}))
            held, said_at = wanted, time.monotonic()
    sys.exit(mqtt.error_string(status))
finally:
    say(type="leave")
