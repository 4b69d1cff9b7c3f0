"""One game in the simulator, as numbers: what every kind of environment is made of."""

import numpy as np

from .games import Encoding

SEEDS = 2**32


class Round:
    def __init__(self, id: int, encoding: Encoding, options: dict) -> None:
        """`options` are the fields of a `reset`: `game`, `players`, `teams`, `map` and `settings`."""
        self.id = id
        self.encoding = encoding
        self.options = {name: value for name, value in options.items() if value is not None}
        self.start: dict = {}
        self.frame: dict = {}

    def reset(self, seed: int) -> dict:
        """The request that begins a round. Give its answer to `take`."""
        return {"type": "reset", "id": self.id, "seed": int(seed) % SEEDS, **self.options}

    def step(self, actions: dict[int, int]) -> dict:
        """The request that plays a turn, with an action for each seat."""
        for action in actions.values():
            if not 0 <= action < self.encoding.action_space.n:
                raise ValueError(f"the action {action} is not in {self.encoding.action_space}")
        turns = {seat: self.encoding.turn(self.state(seat), seat, int(action)) for seat, action in actions.items()}
        return {"type": "step", "id": self.id, "turns": turns}

    def take(self, answer: dict) -> None:
        self.frame = answer
        if answer["type"] == "reset":
            self.start = answer

    @property
    def over(self) -> bool:
        return self.frame["result"] is not None

    def state(self, seat: int) -> dict:
        """The seat's view, as the manual describes it."""
        if not self.frame:
            raise RuntimeError("no round has begun: call reset first")
        return self.frame["views"][seat]["state"]

    def observe(self, seat: int) -> tuple[np.ndarray, np.ndarray]:
        """The observation, and a mask with 1 for each action that does something."""
        return self.encoding.observe(self.start["map"], self.state(seat), seat)

    def reward(self, seat: int) -> float:
        """1 for a win and -1 for a loss, at the end. Otherwise 0."""
        winners = self.frame["result"]["winners"] if self.over else []
        return 0.0 if not winners else 1.0 if seat in winners else -1.0
