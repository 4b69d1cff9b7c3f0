"""Gymnasium environments, in which one agent plays against built-in bots."""

from collections.abc import Sequence

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .games import encoding_of
from .round import SEEDS, Round
from .simulator import Simulator


def agent_seat(players: Sequence[str | int]) -> int:
    if list(players).count("agent") != 1:
        raise ValueError('players needs one "agent". For several, use sala_gym.parallel')
    return list(players).index("agent")


class SalaEnv(gymnasium.Env):
    """`reset(seed=N)` plays the round that has the seed N everywhere else in Sala."""

    metadata = {"render_modes": []}

    def __init__(
        self,
        game: str = "conquista",
        players: Sequence[str | int] = ("agent", 1),
        teams: Sequence[int] | None = None,
        map: str | None = None,
        settings: dict | None = None,
        **encoding: int,
    ) -> None:
        options = {"game": game, "players": players, "teams": teams, "map": map, "settings": settings}
        self.seat = agent_seat(players)
        self.round = Round(0, encoding_of(game, **encoding), options)
        self.observation_space = self.round.encoding.observation_space
        self.action_space = self.round.encoding.action_space
        self._simulator = Simulator()

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        return self._play(self.round.reset(self.np_random.integers(SEEDS) if seed is None else seed))

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict]:
        observation, info = self._play(self.round.step({self.seat: action}))
        return observation, self.round.reward(self.seat), self.round.over, False, info

    def action_masks(self) -> np.ndarray:
        """Under the name that Stable-Baselines3's MaskablePPO looks for."""
        return self.round.observe(self.seat)[1].astype(bool)

    def close(self) -> None:
        self._simulator.close()

    def _play(self, request: dict) -> tuple[np.ndarray, dict]:
        self.round.take(*self._simulator.call([request]))
        observation, mask = self.round.observe(self.seat)
        return observation, {"action_mask": mask}


class SalaVectorEnv(VectorEnv):
    """Many games, all stepped by one call to one process. The step after a round's end begins another."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int,
        game: str = "conquista",
        players: Sequence[str | int] = ("agent", 1),
        teams: Sequence[int] | None = None,
        map: str | None = None,
        settings: dict | None = None,
        **encoding: int,
    ) -> None:
        options = {"game": game, "players": players, "teams": teams, "map": map, "settings": settings}
        shared = encoding_of(game, **encoding)
        self.num_envs = num_envs
        self.seat = agent_seat(players)
        self.rounds = [Round(at, shared, options) for at in range(num_envs)]
        self.single_observation_space = shared.observation_space
        self.single_action_space = shared.action_space
        self.observation_space = batch_space(shared.observation_space, num_envs)
        self.action_space = batch_space(shared.action_space, num_envs)
        self._simulator = Simulator()

    def reset(self, *, seed: int | Sequence[int] | None = None, options: dict | None = None) -> tuple[np.ndarray, dict]:
        """`seed` is one for each game, or the first of a run of them."""
        if isinstance(seed, (int, np.integer)):
            seed = range(seed, seed + self.num_envs)
        super().reset(seed=None if seed is None else int(seed[0]))
        seeds = self.np_random.integers(SEEDS, size=self.num_envs) if seed is None else seed
        return self._play([one.reset(seed) for one, seed in zip(self.rounds, seeds, strict=True)])

    def step(self, actions: Sequence[int]) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, dict]:
        observations, info = self._play(
            [
                one.reset(self.np_random.integers(SEEDS)) if one.frame and one.over else one.step({self.seat: action})
                for one, action in zip(self.rounds, actions, strict=True)
            ]
        )
        rewards = np.array([one.reward(self.seat) for one in self.rounds])
        over = np.array([one.over for one in self.rounds])
        return observations, rewards, over, np.zeros(self.num_envs, bool), info

    def close_extras(self, **kwargs: object) -> None:
        self._simulator.close()

    def _play(self, requests: list[dict]) -> tuple[np.ndarray, dict]:
        for one, answer in zip(self.rounds, self._simulator.call(requests)):
            one.take(answer)
        observations, masks = zip(*(one.observe(self.seat) for one in self.rounds))
        return np.stack(observations), {"action_mask": np.stack(masks), "_action_mask": np.ones(self.num_envs, bool)}
