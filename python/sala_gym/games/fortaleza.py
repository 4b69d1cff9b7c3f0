"""Fortaleza as numbers, all as the player faces: the walls about it, and the nearest enemies and items that it is sent."""

import functools
import itertools
import math

import numpy as np
from gymnasium.spaces import Box, Discrete

RAYS, ENEMIES, ITEMS = 16, 3, 3
RANGE = 16
STEPS = np.arange(0.25, RANGE + 0.25, 0.25)
# Forward, degrees to the left, and fire.
ACTIONS = list(itertools.product((0, 1, -1), (0, 4, -4, 20, -20), (False, True)))


@functools.lru_cache(maxsize=16)
def solid_cells(rows: tuple[str, ...]) -> np.ndarray:
    """With a wall all round, as thick as a ray is long."""
    return np.pad([[symbol in "XBWLtou" for symbol in row] for row in rows], RANGE + 1, constant_values=True)


def nearest(me: dict, things: list[dict], count: int) -> list[float]:
    """For each of `count` places: 1 if it is filled, the distance, and the sine and cosine of the way there."""
    offsets = sorted(((one["x"] - me["x"], me["y"] - one["y"]) for one in things), key=lambda to: math.hypot(*to))
    figures = []
    for dx, dy in offsets[:count]:
        way = math.atan2(dy, dx) - math.radians(me["angle"])
        figures += [1, math.hypot(dx, dy) / RANGE, math.sin(way), math.cos(way)]
    return figures + [0] * (4 * count - len(figures))


class Fortaleza:
    def __init__(self) -> None:
        self.observation_space = Box(-1, 1, (4 + RAYS + 4 * (ENEMIES + ITEMS),), np.float32)
        self.action_space = Discrete(len(ACTIONS))

    def observe(self, map: dict, state: dict, seat: int) -> tuple[np.ndarray, np.ndarray]:
        alive = [one for one in state["players"] if one["status"] == "alive"]
        me = next((one for one in alive if one["seat"] == seat), None)
        if not me:
            return np.zeros(self.observation_space.shape, np.float32), np.eye(1, len(ACTIONS), dtype=np.int8)[0]
        angles = math.radians(me["angle"]) + np.arange(RAYS)[:, None] * 2 * math.pi / RAYS
        rows, columns = me["y"] + RANGE + 1 - np.sin(angles) * STEPS, me["x"] + RANGE + 1 + np.cos(angles) * STEPS
        walls = np.cumprod(~solid_cells(tuple(map["rows"]))[rows.astype(int), columns.astype(int)], axis=1).mean(axis=1)
        enemies = [one for one in alive if one is not me and (me["team"] is None or one["team"] != me["team"])]
        own = [1, me["health"] / 100, me["bullets"] / 100, me["trigger"]["spent"]]
        figures = [*own, *walls, *nearest(me, enemies, ENEMIES), *nearest(me, state["items"], ITEMS)]
        return np.array(figures, np.float32).clip(-1, 1), np.ones(len(ACTIONS), np.int8)

    def turn(self, state: dict, seat: int, action: int) -> dict:
        forward, left, fire = ACTIONS[action]
        angle = next((one["angle"] for one in state["players"] if one["seat"] == seat), 0)
        return {"input": {"forward": forward, "angle": (angle + left) % 360, "fire": fire, "use": True}}
