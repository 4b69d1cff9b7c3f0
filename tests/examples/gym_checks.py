"""Gymnasium's and PettingZoo's own checks, and what they leave out. gym.test.ts runs it."""

import importlib.util
import unittest

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from sala_gym import SalaEnv, SalaError
from sala_gym.parallel import SalaParallelEnv

GAMES = {"Conquista": "conquista", "Fortaleza": "raycast", "NoodleRun": "noodle"}


class Checks(unittest.TestCase):
    def opened(self, env):
        self.addCleanup(env.close)
        return env

    def test_check_env(self):
        for name in GAMES:
            with self.subTest(name):
                check_env(self.opened(gymnasium.make(f"sala/{name}-v0")).unwrapped)

    @unittest.skipUnless(importlib.util.find_spec("pettingzoo"), "PettingZoo is not installed")
    def test_parallel_form(self):
        from pettingzoo.test import parallel_api_test, parallel_seed_test

        for game in GAMES.values():
            with self.subTest(game):
                parallel_api_test(self.opened(SalaParallelEnv(game)), num_cycles=200)
        parallel_seed_test(lambda: self.opened(SalaParallelEnv()), num_cycles=50)

    def test_a_mask_allows_exactly_the_orders_that_the_rules_take(self):
        env = self.opened(SalaEnv(settings={"fog": True}))
        env.action_space.seed(1)
        _, info = env.reset(seed=1)
        for turn in range(120):
            allowed = turn % 10 > 0
            mask = info["action_mask"]
            action = 0 if turn < 30 and allowed else env.action_space.sample(mask if allowed else 1 - mask)
            observation, _, over, _, info = env.step(action)
            self.assertIn(observation, env.observation_space)
            self.assertEqual(env.round.frame["views"][0]["refused"] == [], allowed)
            if over:
                break

    def test_many_games_are_the_same_as_one_at_a_time(self):
        options = {"settings": {"timeLimit": 0.5}}
        many = self.opened(gymnasium.make_vec("sala/Conquista-v0", 3, **options))
        one = self.opened(SalaEnv(**options))
        many.reset(seed=5)
        one.reset(seed=7)
        over = False
        while not over:
            observation, reward, over, _, _ = one.step(0)
            observations, rewards, ended, _, _ = many.step([0, 0, 0])
            np.testing.assert_array_equal(observations[2], observation)
        self.assertEqual((reward, rewards[2], ended[2]), (-1, -1, True))
        self.assertFalse(many.step([0, 0, 0])[2][2])

    def test_allies_share_the_reward(self):
        env = self.opened(SalaParallelEnv(players=["agent", 3, "agent", "agent"], teams=[0, 0, 1, 1], cities=40))
        env.reset(seed=2)
        while env.agents:
            rewards = env.step({})[1]
        self.assertEqual(rewards, {"seat_0": 1, "seat_2": -1, "seat_3": -1})

    def test_mistakes_are_named(self):
        with self.assertRaisesRegex(SalaError, "nowhere"):
            self.opened(SalaEnv(map="nowhere")).reset()
        with self.assertRaisesRegex(ValueError, "pass cities=11"):
            self.opened(SalaEnv(map="classic", cities=4)).reset()


unittest.main(verbosity=2)
