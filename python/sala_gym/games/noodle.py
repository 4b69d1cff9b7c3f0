"""Noodle Run as numbers: the ninja, and where its rival, the bowl and the nearest platforms are from it."""

import itertools

import numpy as np
from gymnasium.spaces import Box, Discrete

PLATFORMS = 4
SCALE = 1000
# Move, jump and attack.
ACTIONS = list(itertools.product((0, 1, -1), (False, True), (False, True)))


def offset(me: dict, thing: dict | None) -> list[float]:
    return [1, (thing["x"] - me["x"]) / SCALE, (thing["y"] - me["y"]) / SCALE] if thing else [0, 0, 0]


class Noodle:
    def __init__(self) -> None:
        self.observation_space = Box(-2, 2, (11 + 3 * (2 + PLATFORMS),), np.float32)
        self.action_space = Discrete(len(ACTIONS))

    def observe(self, map: dict, state: dict, seat: int) -> tuple[np.ndarray, np.ndarray]:
        me, rival = sorted(state["players"], key=lambda ninja: ninja["seat"] != seat)
        platforms = sorted(state["platforms"], key=lambda one: abs(one["x"] - me["x"])) + [None] * PLATFORMS
        figures = [(me["x"] - state["scroll"]) / SCALE, me["y"] / SCALE, me["vx"] / SCALE, me["vy"] / SCALE]
        figures += [me["grounded"], me["jumpHeld"], me["stun"] > 0, state["progress"]]
        figures += [state["carrier"] == seat, state["carrier"] == rival["seat"]]
        figures += [state["sumashu"] is not None and seat in state["sumashu"]["targets"]]
        for thing in [rival, state["bowl"], *platforms[:PLATFORMS]]:
            figures += offset(me, thing)
        mask = [not attack or me["cooldown"] == 0 for _, _, attack in ACTIONS]
        return np.array(figures, np.float32).clip(-2, 2), np.array(mask, np.int8)

    def turn(self, state: dict, seat: int, action: int) -> dict:
        move, jump, attack = ACTIONS[action]
        return {"input": {"move": move, "jump": jump, "attack": attack}}
