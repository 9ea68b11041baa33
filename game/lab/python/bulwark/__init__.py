"""Bulwark's arena as Gymnasium and PettingZoo environments, over the game's own engine."""

import gymnasium

from bulwark._engine import EXTRA_FEATURE_NAMES, FEATURE_NAMES, SIEGE_FEATURE_NAMES
from bulwark.bot import Policy, run_bot
from bulwark.parallel import BulwarkEnv, env
from bulwark.single import BulwarkSingleEnv
from bulwark.vector import BulwarkVectorEnv

parallel_env = BulwarkEnv
raw_env = env
vector_env = BulwarkVectorEnv

gymnasium.register(
    "Bulwark-v0",
    entry_point="bulwark.single:BulwarkSingleEnv",
    vector_entry_point="bulwark.vector:BulwarkVectorEnv",
)

__all__ = [
    "EXTRA_FEATURE_NAMES",
    "FEATURE_NAMES",
    "SIEGE_FEATURE_NAMES",
    "BulwarkEnv",
    "BulwarkSingleEnv",
    "BulwarkVectorEnv",
    "Policy",
    "env",
    "parallel_env",
    "raw_env",
    "run_bot",
    "vector_env",
]
