"""Plays a round of Conquista with Paho, at the MQTT version that it is given, and prints what it is answered."""
import json, sys
import paho.mqtt.client as mqtt
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

port, version, match = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
KEY, INBOX = f"the-key-of-paho-at-{version}", f"paho-inbox-{version}"
upgraded = False

def say(**command):
    properties = None
    if version == 5:
        properties = Properties(PacketTypes.PUBLISH)
        properties.ResponseTopic, properties.CorrelationData = f"clients/inbox/{INBOX}", command["type"].encode()
    else:
        command["inbox"] = INBOX
    client.publish(f"clients/conquista/sala/{match}", json.dumps({**command, "key": KEY}), qos=2, properties=properties)

def on_message(client, userdata, packet):
    global upgraded
    message = json.loads(packet.payload)
    if message["type"] == "joined":
        say(type="ready")
    if message["type"] not in ("view", "map"):
        print(message["type"], *([packet.properties.CorrelationData.decode()] if version == 5 else []))
    elif message.get("phase") == "playing" and not upgraded:
        upgraded = True
        seat = next(player["seat"] for player in message["players"] if player["name"] == f"Paho {version}")
        say(type="upgrade", city=next(city["id"] for city in message["state"]["cities"] if city["owner"] == seat))
    elif message.get("phase") == "finished":
        client.disconnect()

style = [mqtt.CallbackAPIVersion.VERSION2] if hasattr(mqtt, "CallbackAPIVersion") else []
client = mqtt.Client(*style, protocol=version)
client.on_message = on_message
client.connect("127.0.0.1", port)
client.subscribe(f"clients/inbox/{INBOX}", qos=1)
say(type="join", name=f"Paho {version}", feed=True)
client.loop_forever()
