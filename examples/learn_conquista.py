"""Learns Conquista by the cross-entropy method, from weights that know nothing.

A policy is a weight for each feature of an order, and it gives the order that scores highest. Each generation tries a
crowd of policies against the easy bot, and the next is drawn near the best of them.
"""

import argparse
import time

import numpy as np
from sala_gym import SalaVectorEnv
from sala_gym.games.conquista import ENEMY, HELP, LEVEL, NEUTRAL, OWN, POPULATION, THREAT, X, Y

POLICIES, SEEDS_EACH, KEPT = 24, 2, 6
GAMES = POLICIES * SEEDS_EACH
FEATURES = 12
# Training draws its seeds below this, and testing begins here.
UNSEEN = 1_000_000


def choose(weights: np.ndarray, cities: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """An action for each game. Waiting scores 0."""
    source, target = np.moveaxis(cities, 2, 0)[..., None], np.moveaxis(cities, 2, 0)[:, :, None]
    w = weights.T[..., None, None]
    distance = np.hypot(source[X] - target[X], source[Y] - target[Y])
    lead = source[POPULATION] + target[HELP] - target[POPULATION]
    send = w[0] * target[OWN] + w[1] * target[ENEMY] + w[2] * target[NEUTRAL] + w[3] * 3 * distance
    send += w[4] * (lead > 0) * (1 - target[OWN]) + w[5] * 5 * source[POPULATION] + w[6] * 5 * target[HELP]
    send += w[7] * 5 * source[THREAT] + w[8] * target[LEVEL]
    upgrade = w[9] + w[10] * 2 * source[LEVEL] + w[11] * 5 * source[THREAT]
    scores = np.where(np.eye(cities.shape[1], dtype=bool), upgrade, send).reshape(len(cities), -1)
    return np.where(mask, np.pad(scores, ((0, 0), (1, 0))), -np.inf).argmax(axis=1)


def play(env: SalaVectorEnv, weights: np.ndarray, seeds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One round in each game: whether it was won, and its mean share of the cities, which tells near misses apart."""
    cities, info = env.reset(seed=seeds)
    playing, won = np.ones(GAMES, bool), np.zeros(GAMES, bool)
    shares, share = [], np.zeros(GAMES)
    while playing.any():
        cities, rewards, over, _, info = env.step(choose(weights, cities, info["action_mask"]))
        own, enemy = cities[..., OWN].sum(axis=1), cities[..., ENEMY].sum(axis=1)
        share = np.where(playing, own / np.maximum(1, own + enemy), share)
        shares.append(share)
        won |= playing & (rewards > 0)
        playing &= ~over
    return won, np.mean(shares, axis=0)


def test(weights: np.ndarray, batches: int) -> str:
    env = SalaVectorEnv(GAMES)
    seeds = UNSEEN + np.arange(batches * GAMES).reshape(batches, GAMES)
    won = np.concatenate([play(env, np.tile(weights, (GAMES, 1)), batch)[0] for batch in seeds])
    env.close()
    return f"won {won.sum()} of {won.size} unseen games ({won.mean():.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tests", type=int, default=2, help=f"batches of {GAMES} games to test on")
    flags = parser.parse_args()
    began, random = time.monotonic(), np.random.default_rng(flags.seed)
    mean, spread = np.zeros(FEATURES), np.ones(FEATURES)
    print("Before:", test(mean, 1), flush=True)

    env = SalaVectorEnv(GAMES, settings={"timeLimit": 2})
    for generation in range(1, flags.generations + 1):
        crowd = random.normal(mean, spread, (POLICIES, FEATURES))
        seeds = np.tile(random.integers(UNSEEN, size=SEEDS_EACH), POLICIES)
        won, share = play(env, crowd.repeat(SEEDS_EACH, axis=0), seeds)
        best = crowd[np.argsort((won + share).reshape(POLICIES, SEEDS_EACH).mean(axis=1))[-KEPT:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.1
        print(f"Generation {generation}: the crowd won {won.mean():.0%}", flush=True)
    env.close()
    print("After:", test(mean, flags.tests), f"in {time.monotonic() - began:.0f} s")
    print("Weights:", mean.round(2).tolist())


if __name__ == "__main__":
    main()
