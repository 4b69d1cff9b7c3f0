"""Sala's games as Gymnasium environments. `sala_gym.parallel` has them in PettingZoo's parallel form."""

import gymnasium

from .env import SalaEnv, SalaVectorEnv
from .simulator import SalaError, Simulator

__all__ = ["SalaEnv", "SalaError", "SalaVectorEnv", "Simulator"]

for _name, _game in {"Conquista": "conquista", "Fortaleza": "raycast", "NoodleRun": "noodle"}.items():
    gymnasium.register(f"sala/{_name}-v0", SalaEnv, vector_entry_point=SalaVectorEnv, kwargs={"game": _game})
