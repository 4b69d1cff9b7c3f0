#!/usr/bin/env python3
"""Plays Fortaleza in the classic binary records, with paho-mqtt 1.6 or 2.x.

docs/reference/classic.md has the tables.
It takes both seats of a new match: one player creates it and waits, and the other joins and hunts.
Usage: classic_client.py [MAP]
"""
import io, math, os, queue, secrets, struct, sys, time
from urllib.parse import urlsplit
import paho.mqtt.client as mqtt

CREATE, JOIN = 8, 9
RIGHT, LEFT, FORWARD, ATTACK, DOOR = 1, 2, 3, 6, 7
MOVEMENT, STARTED, ENDED = 0, 11, 12
CELL, STEP, TURN, TICK = 64, 9, 5, 1 / 30  # Pixels, pixels an action, degrees an action, seconds.
DOORS, BLOCKED = {1, 3}, {2, 4, 20, 23, 24, 28, 29}

def pack(*fields):
    return b"".join(
        struct.pack(">i", field) if isinstance(field, int) else pack(len(field.encode())) + field.encode()
        for field in fields)

class Record(io.BytesIO):
    def ints(self, count):
        return struct.unpack(f">{count}i", self.read(4 * count))

    def int(self):
        return self.ints(1)[0]

    def sized(self):
        return Record(self.read(self.int()))

    def text(self):
        return self.sized().read().decode()

    def player(self):
        fields = (self.int(), self.text(), *self.ints(5), *self.sized().ints(3), *self.sized().ints(3))
        return dict(zip("id name health weapon firing lives bullets x y angle kills treasure fired".split(), fields))

    def players(self):
        return {player["id"]: player for player in (self.sized().player() for _ in range(self.int()))}

    def cells(self):
        rows, columns = self.ints(2)
        return {(row, column): self.int() for row in range(rows) for column in range(columns)}

class Player:
    def __init__(self):
        inbox, key = secrets.token_hex(16), secrets.token_hex(16)
        self.topic, self.records = f"{CLIENTS}/raycast/classic/{inbox}/{key}", queue.Queue()
        client.message_callback_add(f"{CLIENTS}/inbox/{inbox}", lambda _, __, message: self.records.put(message.payload))
        client.subscribe(f"{CLIENTS}/inbox/{inbox}")

    def send(self, *fields):
        client.publish(self.topic, pack(*fields))

    def ask(self, *fields):
        self.send(*fields)
        return Record(self.records.get(timeout=10))

    def sit(self, *fields):
        self.id = self.ask(*fields).int()
        if self.id < 0:
            sys.exit("Sala gave no seat. Does it have that map?")

def next_cell(cells, start, goal):
    """Searches outward from the goal, so that each cell knows its way there."""
    way, frontier = {goal: goal}, [goal]
    for row, column in frontier:
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if cell in cells and cells[cell] not in BLOCKED and cell not in way:
                way[cell] = (row, column)
                frontier.append(cell)
    return way.get(start, start)

def hunt(cells, me, prey):
    """The actions that take one step toward the prey, or one shot at it."""
    here, there = ((one["y"] // CELL, one["x"] // CELL) for one in (me, prey))
    row, column = ahead = next_cell(cells, here, there)
    x, y = (prey["x"], prey["y"]) if ahead == there else ((column + 0.5) * CELL, (row + 0.5) * CELL)
    turn = (math.degrees(math.atan2(me["y"] - y, x - me["x"])) - me["angle"] + 180) % 360 - 180
    actions = [LEFT if turn > 0 else RIGHT] * round(abs(turn) / TURN)
    if ahead == there:
        return actions + [ATTACK] * (prey["health"] > 0)
    return actions + [DOOR] * (cells[ahead] in DOORS) + [FORWARD] * round(math.hypot(x - me["x"], y - me["y"]) / STEP)

def play(map_id):
    prey, hunter, tag = Player(), Player(), secrets.token_hex(2)
    matches = prey.ask()
    for _ in range(matches.int()):
        print("{}: {} of {} seats taken".format(matches.text(), *matches.ints(2)))
    prey.sit(CREATE, 2, f"Hunt {tag}", map_id, f"Prey {tag}")
    hunter.sit(JOIN, f"Hunt {tag}", f"Hunter {tag}")
    print(f"Created and joined Hunt {tag}", flush=True)

    players, cells, heard_at = {}, {}, time.monotonic()
    while time.monotonic() - heard_at < 30:
        actions = hunt(cells, players[hunter.id], players[prey.id]) if len(players) == 2 else []
        for action in actions:
            hunter.send(hunter.id, action)
        for player in (prey, hunter):
            player.send()  # The ping.
        time.sleep((len(actions) + 3) * TICK)
        # A seat is told only of what it could see, so each is asked where it is itself.
        for player in (prey, hunter):
            while not player.records.empty():
                record, heard_at = Record(player.records.get()), time.monotonic()
                kind, told = record.int(), {}
                if kind == STARTED:
                    told, cells = record.players(), record.cells()
                elif kind == MOVEMENT:
                    moved = record.player()
                    told = {moved["id"]: moved}
                elif kind == ATTACK:
                    attacker = record.sized().player()
                    told = {attacker["id"]: attacker, **record.players()}
                elif kind == ENDED:
                    return record.players().values()
                if player.id in told:
                    players[player.id] = told[player.id]
    sys.exit("Nothing has happened for 30 s")

BROKER = urlsplit(os.getenv("SALA_BROKER") or "mqtt://localhost:1883")
CLIENTS = (os.getenv("SALA_TOPIC_PREFIX", "").rstrip("/") + "/clients").lstrip("/")
if BROKER.scheme != "mqtt" or not BROKER.hostname:
    sys.exit("SALA_BROKER should look like mqtt://localhost:1883")
client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2) if hasattr(mqtt, "CallbackAPIVersion") else mqtt.Client()
if os.getenv("SALA_PASSWORD"):
    client.username_pw_set("sala", os.getenv("SALA_PASSWORD"))
try:
    client.connect(BROKER.hostname, BROKER.port or 1883)
    client.loop_start()
    for player in play(sys.argv[1] if len(sys.argv) > 1 else "crypt"):
        print("{name}: lives {lives}, kills {kills}, treasure {treasure}, bullets fired {fired}".format(**player))
except (OSError, queue.Empty) as error:
    sys.exit(f"Cannot reach Sala at {BROKER.hostname}: {str(error) or 'no answer in 10 s'}")
