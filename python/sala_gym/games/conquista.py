"""Conquista as numbers: a row for each city, and an action for each pair of them."""

import numpy as np
from gymnasium.spaces import Box, Discrete

COLUMNS = ("own", "allied", "enemy", "neutral", "x", "y", "level", "population", "hidden", "help", "threat")
OWN, ALLIED, ENEMY, NEUTRAL, X, Y, LEVEL, POPULATION, HIDDEN, HELP, THREAT = range(len(COLUMNS))
UPGRADE_COSTS = {1: 10, 2: 20, 3: 50, 4: 100}


class Conquista:
    """Action 0 waits. Action `1 + a * cities + b` sends all of city `a` to `b`, or upgrades it if they are one."""

    def __init__(self, cities: int = 24) -> None:
        self.cities = cities
        self.observation_space = Box(0, 10, (cities, len(COLUMNS)), np.float32)
        self.action_space = Discrete(1 + cities * cities)

    def observe(self, map: dict, state: dict, seat: int) -> tuple[np.ndarray, np.ndarray]:
        count = len(state["cities"])
        if count > self.cities:
            raise ValueError(f"this map has {count} cities, so pass cities={count} or more")
        teams = {one["seat"]: one["team"] for one in state["teams"]}
        side = {seat} | {other for other, team in teams.items() if team == teams.get(seat)}
        rows = np.zeros(self.observation_space.shape, np.float32)
        orders = np.zeros((self.cities, self.cities), np.int8)
        for at, city in enumerate(state["cities"]):
            owner, level, troops = city["owner"], city["level"], city["population"] or 0
            whose = OWN if owner == seat else ALLIED if owner in side else NEUTRAL if owner is None else ENEMY
            rows[at, whose] = 1
            rows[at, X : HIDDEN + 1] = city["x"] / 1000, city["y"] / 1000, level / 5, troops / 100, city["hidden"]
            if whose == OWN:
                orders[at, :count] = troops > 0
                orders[at, at] = level in UPGRADE_COSTS and troops >= UPGRADE_COSTS[level]
        for move in state["moves"]:
            rows[move["to"], HELP if move["owner"] in side else THREAT] += move["troops"] / 100
        return rows.clip(0, 10), np.append(np.int8(1), orders)

    def turn(self, state: dict, seat: int, action: int) -> dict:
        if action == 0:
            return {}
        source, target = divmod(action - 1, self.cities)
        if source == target:
            return {"commands": [{"type": "upgrade", "city": source}]}
        return {"commands": [{"type": "send", "from": source, "to": target, "mode": 3}]}
