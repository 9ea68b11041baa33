#!/usr/bin/env python3
"""Trains a policy against three hard warlords, with Stable-Baselines3's PPO, for ppo_bot.py.

It prints its learning curve as it goes.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from ppo_bot import STOPS, TICKS_PER_STEP, Array, candidates, inputs
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

import bulwark

MATCHES = 512
POINTS_OF_THE_CURVE = 10
# A reward for saves would teach it to rally with the last rival until the clock decides.
SHAPING = {"brick_lost": -0.05, "brick_broken": 0.02, "king_felled": 0.5}
ALIVE = bulwark.FEATURE_NAMES.index("corner0_alive")


class Arena(VecEnv):
    """A Gymnasium vector environment as Stable-Baselines3 wants one. It prints the curve."""

    def __init__(self, env: bulwark.BulwarkVectorEnv, seed: int, steps: int) -> None:
        self.env = env
        self.features, _ = env.reset(seed=seed)
        self.steps, self.steps_per_point = 0, steps // POINTS_OF_THE_CURVE
        self.wins: list[float] = []
        seen = spaces.Box(-np.inf, np.inf, inputs(self.features).shape[1:])
        super().__init__(env.num_envs, seen, spaces.MultiDiscrete([len(STOPS), 2]))

    def reset(self) -> Array:
        return inputs(self.features)

    def step_async(self, actions: Array) -> None:
        self.actions = candidates(self.features, *actions.T)

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        self.features, rewards, ended, _, infos = self.env.step(self.actions)
        if ended.any():
            self.wins.extend(infos["final_obs"][ended, ALIVE])
        self.steps += self.num_envs
        if self.steps % self.steps_per_point < self.num_envs and self.wins:
            rounds, won = len(self.wins), np.mean(self.wins)
            print(
                f"| {self.steps:,} | {time.process_time():.0f} | {rounds:,} | {won:.1%} |",
                flush=True,
            )
            self.wins.clear()
        return inputs(self.features), rewards, ended, [{}] * self.num_envs

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.env, attr_name)] * self.num_envs

    def close(self) -> None:
        self.env.close()

    def _unsupported(self, *_: Any, **__: Any) -> Any:
        raise NotImplementedError("the matches are not Python objects")

    set_attr = env_method = env_is_wrapped = _unsupported


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=["classic", "siege"], default="classic")
    parser.add_argument("--steps", type=int, default=5_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("policy.npz"))
    args = parser.parse_args()

    torch.set_num_threads(1)  # The matrices are too small to gain from more.
    torch.distributions.Distribution.set_default_validate_args(False)
    env = bulwark.vector_env(
        MATCHES,
        "agent,hard,hard,hard",
        mode=args.mode,
        charge=args.mode == "siege",
        ticks_per_step=TICKS_PER_STEP,
        shaping=SHAPING,
        autoreset_mode="SameStep",
        threads=1,
    )
    model = PPO(
        "MlpPolicy",
        Arena(env, args.seed * 10_000_000, args.steps),
        n_steps=64,
        batch_size=1024,
        n_epochs=2,
        learning_rate=lambda share_left: 0.002 * max(share_left, 0),
        gamma=0.995,
        gae_lambda=0.9,
        ent_coef=0.005,
        policy_kwargs={"net_arch": [64, 64], "activation_fn": torch.nn.ReLU},
        seed=args.seed,
        device="cpu",
    )
    print("| Steps | CPU-seconds | Rounds | Won |\n|---|---|---|---|")
    model.learn(args.steps)

    layers = [*model.policy.mlp_extractor.policy_net[::2], model.policy.action_net]
    arrays = {
        f"{name}{n}": values.numpy()
        for n, layer in enumerate(layers)
        for name, values in layer.state_dict().items()
    }
    with args.out.open("wb") as file:
        np.savez(file, mode=args.mode, **arrays)


if __name__ == "__main__":
    main()
