"""PettingZoo's parallel form, in which several agents play at once. Each is named after its seat."""

from collections.abc import Sequence

import numpy as np
from gymnasium.spaces import Space

from .games import encoding_of
from .round import SEEDS, Round
from .simulator import Simulator

try:
    from pettingzoo import ParallelEnv
except ImportError:  # Only PettingZoo's own wrappers need its class.
    ParallelEnv = object


class SalaParallelEnv(ParallelEnv):
    """An agent who is out stays until the end, since its team may still win."""

    metadata = {"name": "sala_v0", "render_modes": []}
    render_mode = None

    def __init__(
        self,
        game: str = "conquista",
        players: Sequence[str | int] = ("agent", "agent"),
        teams: Sequence[int] | None = None,
        map: str | None = None,
        settings: dict | None = None,
        **encoding: int,
    ) -> None:
        options = {"game": game, "players": players, "teams": teams, "map": map, "settings": settings}
        self.round = Round(0, encoding_of(game, **encoding), options)
        self.seats = {f"seat_{seat}": seat for seat, player in enumerate(players) if player == "agent"}
        self.possible_agents = list(self.seats)
        self.agents: list[str] = []
        # A space holds the generator that samples from it, so each agent has its own.
        self._encodings = {agent: encoding_of(game, **encoding) for agent in self.seats}
        self._random = np.random.default_rng()
        self._simulator = Simulator()

    def observation_space(self, agent: str) -> Space:
        return self._encodings[agent].observation_space

    def action_space(self, agent: str) -> Space:
        return self._encodings[agent].action_space

    def reset(self, seed: int | None = None, options: dict | None = None) -> tuple[dict, dict]:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        return self._play(self.round.reset(self._random.integers(SEEDS) if seed is None else seed))

    def step(self, actions: dict[str, int]) -> tuple[dict, dict, dict, dict, dict]:
        observations, infos = self._play(self.round.step({self.seats[agent]: one for agent, one in actions.items()}))
        rewards = {agent: self.round.reward(seat) for agent, seat in self.seats.items()}
        return observations, rewards, dict.fromkeys(self.seats, self.round.over), dict.fromkeys(self.seats, False), infos

    def close(self) -> None:
        self._simulator.close()

    def _play(self, request: dict) -> tuple[dict, dict]:
        self.round.take(*self._simulator.call([request]))
        self.agents = [] if self.round.over else self.possible_agents[:]
        seen = {agent: self.round.observe(seat) for agent, seat in self.seats.items()}
        return {agent: one[0] for agent, one in seen.items()}, {agent: {"action_mask": one[1]} for agent, one in seen.items()}
