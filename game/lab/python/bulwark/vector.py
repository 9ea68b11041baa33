"""Many matches at once, stepped in Rust over arrays that Python shares."""

import operator
import os
from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from bulwark._engine import Batch, Game
from bulwark.screen import RENDER_MODES, RenderMode, Screen
from bulwark.settings import (
    ACCEPTED,
    AGAINST_HARD,
    CANDIDATES,
    MAX_STEPS,
    SEEDS,
    Info,
    Observation,
    Options,
    Seats,
    Settings,
    count,
)

_MAX_MATCHES = 2**20
_MAX_THREADS = 1024
# With a smaller share, waking a thread costs about as much as it saves.
_MATCHES_PER_THREAD = 256


class Arrays:
    """What the engine reads and writes in place. Each has a row for every agent."""

    def __init__(self, rows: int, features: int) -> None:
        self.actions = np.zeros(rows, np.int64)
        self.observations = np.zeros((rows, features), np.float32)
        self.final_observations = np.zeros((rows, features), np.float32)
        self.masks = np.zeros((rows, CANDIDATES), np.int8)
        self.final_masks = np.zeros((rows, CANDIDATES), np.int8)
        self.statuses = np.zeros(rows, np.int16)
        self.rewards = np.zeros(rows, np.float32)
        self.terminations = np.zeros(rows, np.bool_)
        self.truncations = np.zeros(rows, np.bool_)


class BulwarkVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """`num_envs` matches, each with one agent among warlords. Options are a `BulwarkEnv`'s.

    If `seats` names several agents, each has a row, match by match, and the attribute
    `num_envs` counts the rows. The rows of a match end together.

    With `copy=False` the arrays returned are the engine's own, which the next call overwrites.
    The results are the same for any number of `threads`.
    """

    metadata = {  # noqa: RUF012 (Gymnasium's way)
        "render_modes": RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        seats: Seats = AGAINST_HARD,
        *,
        threads: int | None = None,
        copy: bool = True,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: RenderMode = None,
        render_size: int = 500,
        **options: Unpack[Options],
    ) -> None:
        self._settings = settings = Settings(seats, **options)
        self._screen = Screen(render_mode, render_size, settings.steps_per_second)
        self.num_matches = count("num_envs", num_envs, _MAX_MATCHES)
        if threads is None:
            threads = max(1, min(_cores(), self.num_matches // _MATCHES_PER_THREAD))
        self.threads = min(count("threads", threads, _MAX_THREADS), self.num_matches)
        self._autoreset_mode = autoreset_mode = AutoresetMode(autoreset_mode)
        # As for gymnasium.make, -1 means no limit.
        self.max_episode_steps = (
            None
            if max_episode_steps is None or max_episode_steps == -1
            else count("max_episode_steps", max_episode_steps, MAX_STEPS)
        )
        self._batch = self._new_batch()
        self._saved: Game | None = None
        self._copy = copy
        self._has_started = False
        self.num_envs = rows = self.num_matches * len(settings.agent_seats)
        self.feature_names = settings.feature_names
        self._arrays = Arrays(rows, len(self.feature_names))
        self._every_row = np.ones(rows, np.bool_)
        self.single_observation_space = settings.feature_space()
        self.single_action_space = spaces.Discrete(CANDIDATES)
        self.observation_space = batch_space(self.single_observation_space, rows)
        self.action_space = batch_space(self.single_action_space, rows)
        self.render_mode = render_mode
        self.metadata = {
            **self.metadata,
            "autoreset_mode": autoreset_mode,
            "render_fps": settings.steps_per_second,
        }

    def __getstate__(self) -> dict[str, Any]:
        """Lets `pickle` and `copy` rebuild it in mid-play."""
        return {**self.__dict__, "_batch": self._batch.to_json()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._batch = self._new_batch()
        self._batch.restore(state["_batch"], self._saved)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Match i of n plays seed + i, then seed + i + n, and so on. A list names each one's first.
        A seed that is left out is drawn from `np_random`.

        With `options={"state": saved}`, every episode until the next reset starts from that
        state, with the generator restarted from its seed. `options={"reset_mask": rows}` starts
        only the matches of those rows.
        """
        saved = self._settings.saved_game(options, None)
        mask = (options or {}).get("reset_mask")
        is_due = self._matches_of(self._every_row if mask is None else mask)
        if mask is not None:
            if not self._has_started:
                raise RuntimeError("no round is in play; call reset() without reset_mask first")
            saved = saved or self._saved
        seeds = [each if due else None for each, due in zip(self._seeds(seed), is_due, strict=True)]
        self._batch.reset(self._arrays, seeds, saved)
        self._saved, self._has_started = saved, True
        return self._observe(np.repeat(is_due, self.num_envs // self.num_matches))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Takes a candidate's index for each row. One that is no candidate keeps the last input."""
        if not self._has_started:
            raise RuntimeError("no round is in play; call reset() first")
        arrays, actions = self._arrays, np.asarray(actions)
        if actions.shape != arrays.actions.shape or actions.dtype.kind not in "iu":
            raise ValueError(
                f"step takes {self.num_envs} whole numbers, "
                f"not an array of {actions.dtype} with the shape {actions.shape}"
            )
        if self._autoreset_mode == AutoresetMode.DISABLED and self._ended().any():
            raise RuntimeError('an episode has ended; call reset(options={"reset_mask": ended})')
        arrays.actions[:] = actions
        self._batch.step(arrays)
        observations, infos = self._observe(self._every_row)
        if self._autoreset_mode == AutoresetMode.SAME_STEP and (ended := self._ended()).any():
            infos["final_obs"] = self._hand_over(arrays.final_observations)
            infos["final_info"] = {
                "action_mask": self._hand_over(arrays.final_masks),
                "_action_mask": ended,
                "status": infos["status"],
                "_status": ended,
            }
            infos["_final_obs"] = infos["_final_info"] = ended
            infos["status"] = np.where(ended, np.int16(ACCEPTED), infos["status"])
        return (
            observations,
            self._hand_over(arrays.rewards),
            self._hand_over(arrays.terminations),
            self._hand_over(arrays.truncations),
            infos,
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions of each row."""
        return self._arrays.masks.astype(np.bool_)

    @property
    def seeds(self) -> list[int]:
        """The seed of each match's episode in play."""
        return self._batch.seeds

    def save_state(self, match: int) -> str:
        """One match as the JSON that `reset`, `bulwark evaluate` and `simulate --resume` read."""
        return self._batch.game(match).to_json()

    def render(self) -> Any:
        """A picture of each match. The window shows the first."""
        if self.render_mode == "rgb_array":
            games = map(self._batch.game, range(self.num_matches))
            return tuple(map(self._screen.picture, games))
        if self._screen.is_window:
            self._screen.show(self._batch.game(0))
        return None

    def close_extras(self, **kwargs: Any) -> None:
        self._screen.close()

    def _new_batch(self) -> Batch:
        return Batch(
            self._settings.rules,
            self.num_matches,
            self.threads,
            self._settings.max_cycles,
            self.max_episode_steps,
            self._autoreset_mode == AutoresetMode.SAME_STEP,
        )

    def _matches_of(self, rows: ArrayLike) -> NDArray[np.bool_]:
        rows = np.asarray(rows)
        if rows.shape != (self.num_envs,) or rows.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        return np.asarray(rows.reshape(self.num_matches, -1).any(axis=1))

    def _seeds(self, seed: Any) -> list[int]:
        """One for each match. Those that are given also restart `np_random`."""
        if not np.ndim(seed):
            if seed is None:
                first = int(self.np_random.integers(SEEDS))
            else:
                first = operator.index(seed) % SEEDS
                super().reset(seed=first)
            return [(first + match) % SEEDS for match in range(self.num_matches)]
        if len(seed) != self.num_matches:
            raise ValueError(f"{len(seed)} seeds for {self.num_matches} matches")
        given = [None if each is None else operator.index(each) % SEEDS for each in seed]
        if entropy := [each for each in given if each is not None]:
            self.np_random = np.random.default_rng(entropy)
        drawn = self._seeds(None)
        return [drawn[match] if each is None else each for match, each in enumerate(given)]

    def _ended(self) -> NDArray[np.bool_]:
        return self._arrays.terminations | self._arrays.truncations

    def _observe(self, rows: NDArray[np.bool_]) -> tuple[Observation, Info]:
        if self._screen.is_window:
            self.render()
        infos = {
            "action_mask": self._hand_over(self._arrays.masks),
            "_action_mask": self._hand_over(rows),
            "status": self._hand_over(self._arrays.statuses),
            "_status": self._hand_over(rows),
        }
        return self._hand_over(self._arrays.observations), infos

    def _hand_over(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self._copy else array


def _cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
