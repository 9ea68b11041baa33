#!/usr/bin/env python3
"""Trains one policy in all four corners by self-play, with RLlib's PPO.

It starts Ray on this machine, or joins the cluster that RAY_ADDRESS names. Every node
needs the bulwark package.
"""

import argparse
import os
from typing import Any

import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module.default_model_config import DefaultModelConfig
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv
from ray.tune.registry import register_env

import bulwark

SHAPING = {"save": 0.1, "brick_lost": -0.05}


def make_env(config: dict[str, Any]) -> ParallelPettingZooEnv:
    return ParallelPettingZooEnv(bulwark.parallel_env(**config))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=["classic", "siege"], default="classic")
    parser.add_argument("--iterations", type=int, default=100)
    parser.add_argument("--runners", type=int, default=1, help="processes that play")
    parser.add_argument("--out", help="a folder for RLlib's checkpoint")
    args = parser.parse_args()

    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    ray.init(include_dashboard=False)
    register_env("bulwark", make_env)
    options = {"mode": args.mode, "ticks_per_step": 12, "shaping": SHAPING}
    config = (
        PPOConfig()
        .environment("bulwark", env_config=options)
        .env_runners(num_env_runners=args.runners, sample_timeout_s=600)
        .multi_agent(policies={"king"}, policy_mapping_fn=lambda *_, **__: "king")
        .rl_module(model_config=DefaultModelConfig(fcnet_hiddens=[64, 64], vf_share_layers=False))
        .training(train_batch_size_per_learner=4000, minibatch_size=512, num_epochs=4, lr=0.001)
    )
    algorithm = config.build_algo()
    print("| Steps | Steps in a round | Return of all four | Entropy |\n|---|---|---|---|")
    for _ in range(args.iterations):
        result = algorithm.train()
        played, learned = result["env_runners"], result["learners"]["king"]
        steps = played["num_env_steps_sampled_lifetime"]
        length, total = (
            played.get(f"episode_{key}_mean", float("nan")) for key in ["len", "return"]
        )
        print(
            f"| {steps:,.0f} | {length:.0f} | {total:.2f} | {learned['entropy']:.3f} |", flush=True
        )
    if args.out:
        algorithm.save_to_path(os.path.abspath(args.out))
    algorithm.stop()
    ray.shutdown()


if __name__ == "__main__":
    main()
