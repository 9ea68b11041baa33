"""The options that every environment takes."""

import json
import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, SupportsIndex, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from bulwark._engine import MAX_ARENA_BYTES, MAX_STATE_BYTES, Game, Rules

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
Info = dict[str, Any]
Seats = str | Sequence[str]

SEATS = 4
SEEDS = 2**32
CANDIDATES = 22
MAX_TICKS_PER_STEP = 1200
MAX_STEPS = 2**63
ACCEPTED = 200
AGAINST_HARD: Seats = ("agent", "hard", "hard", "hard")
# Row n allows the first n actions.
MASKS = np.tri(CANDIDATES + 1, CANDIDATES, k=-1, dtype=np.int8)

_TICKS_PER_SECOND = 120
_FEATURE_BOUND = 3.0
_MAX_SHAPING = 1_000_000


class Options(TypedDict, total=False):
    """The keywords of `Settings`, which has their defaults."""

    ticks_per_step: int
    ball_speed: Literal["slow", "normal", "fast"]
    balls: Literal[1, 2]
    catching: bool
    teams: bool
    ghosts: bool
    mode: Literal["classic", "siege"]
    arena: str | os.PathLike[str]
    variants: str | Sequence[str]
    runes: bool
    extra_features: bool
    charge: bool
    tuning: str
    shaping: Mapping[str, float] | None
    max_cycles: int | None


class Settings:
    """Who plays, by what rules, and for what reward."""

    def __init__(
        self,
        seats: Seats,
        *,
        ticks_per_step: int = 6,
        ball_speed: str = "normal",
        balls: int = 2,
        catching: bool = True,
        teams: bool = False,
        ghosts: bool = False,
        mode: str = "classic",
        arena: str | os.PathLike[str] = "courtyard",
        variants: str | Sequence[str] = (),
        runes: bool = False,
        extra_features: bool = False,
        charge: bool = False,
        tuning: str = "",
        shaping: Mapping[str, float] | None = None,
        max_cycles: int | None = None,
    ) -> None:
        names = [tidy(name) for name in (seats.split(",") if isinstance(seats, str) else seats)]
        if len(names) != SEATS or "agent" not in names:
            raise ValueError('seats must name 4 corners, at least one of them "agent"')
        mode = tidy(mode)
        if isinstance(arena, os.PathLike):
            arena = read(arena, MAX_ARENA_BYTES)
        if isinstance(variants, str):
            variants = variants.split(",")
        variants = [tidy(name).replace("_", "-") for name in variants if name.strip()]
        of_siege = tidy(arena) != "courtyard" or variants or runes or extra_features or charge
        if mode == "classic" and of_siege:
            raise ValueError('variants, runes, extra_features, arena and charge need mode="siege"')
        weights = {tidy(name): float(weight) for name, weight in (shaping or {}).items()}
        for name, weight in weights.items():
            if not abs(weight) <= _MAX_SHAPING:
                raise ValueError(f"shaping: {name} must be from -{_MAX_SHAPING} to {_MAX_SHAPING}")
        ticks_per_step = count("ticks_per_step", ticks_per_step, MAX_TICKS_PER_STEP)
        options = {
            "ball_speed": tidy(ball_speed),
            "balls": count("balls", balls, 2),
            "catching": catching,
            "teams": teams,
            "ghosts": ghosts,
            "mode": mode,
            "variants": variants,
            "runes": bool(runes),
        }
        settings = {
            "seats": names,
            "options": options,
            "arena": arena,
            "extra_features": bool(extra_features),
            "tuning": tuning,
            "ticks_per_step": ticks_per_step,
            "charge": bool(charge),
            "shaping": weights,
        }
        self.rules = Rules(json.dumps(settings))
        self.agent_seats = [seat for seat, name in enumerate(names) if name == "agent"]
        self.feature_names = self.rules.feature_names
        self.steps_per_second = _TICKS_PER_SECOND / ticks_per_step
        self.max_cycles = None if max_cycles is None else count("max_cycles", max_cycles, MAX_STEPS)

    def feature_space(self, seats: int = 1) -> spaces.Space[Observation]:
        """Of the features of so many seats, end to end."""
        return spaces.Box(-_FEATURE_BOUND, _FEATURE_BOUND, (seats * len(self.feature_names),))

    def saved_game(self, options: Mapping[str, Any] | None, seed: int | None) -> Game | None:
        """The round in the `state` of reset's options: JSON text, or the `Path` of a file."""
        state = (options or {}).get("state")
        if state is None:
            return None
        if isinstance(state, os.PathLike):
            state = read(state, MAX_STATE_BYTES)
        if not isinstance(state, str):
            raise TypeError("state must be JSON text or a pathlib.Path")
        return self.rules.resume(state, seed)


def read(path: os.PathLike[str], most_bytes: int) -> str:
    """Enough of a file for the engine to refuse one that is too large."""
    with open(path, "rb") as file:
        return file.read(most_bytes + 1).decode(errors="replace")


def count(name: str, value: SupportsIndex, most: int) -> int:
    number = operator.index(value)
    if not 1 <= number <= most:
        raise ValueError(f"{name} must be from 1 to {most}")
    return number


def tidy(word: str) -> str:
    return word.strip().lower()
