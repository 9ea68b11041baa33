"""Bulwark's arena as a PettingZoo environment, over the game's own engine."""

from bulwark._engine import FEATURE_NAMES, SIEGE_FEATURE_NAMES
from bulwark.env import BulwarkEnv

parallel_env = BulwarkEnv

__all__ = ["FEATURE_NAMES", "SIEGE_FEATURE_NAMES", "BulwarkEnv", "parallel_env"]
