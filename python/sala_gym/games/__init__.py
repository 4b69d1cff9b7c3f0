"""How each game's views become numbers, and numbers become turns."""

from typing import Protocol

import numpy as np
from gymnasium.spaces import Box, Discrete

from .conquista import Conquista
from .fortaleza import Fortaleza
from .noodle import Noodle

__all__ = ["Conquista", "Encoding", "Fortaleza", "Noodle", "encoding_of"]


class Encoding(Protocol):
    """It keeps nothing from one turn to the next, so a bot in the arena can use it too."""

    observation_space: Box
    action_space: Discrete

    def observe(self, map: dict, state: dict, seat: int) -> tuple[np.ndarray, np.ndarray]:
        """The observation, and a mask with 1 for each action that does something."""

    def turn(self, state: dict, seat: int, action: int) -> dict:
        """The `commands` or the `input` of a turn."""


ENCODINGS = {"conquista": Conquista, "raycast": Fortaleza, "noodle": Noodle}


def encoding_of(game: str, **options: int) -> Encoding:
    if game not in ENCODINGS:
        raise ValueError(f"there is no game {game!r}. The games are {', '.join(ENCODINGS)}")
    return ENCODINGS[game](**options)
