"""The PettingZoo environment: one episode is one round."""

import operator
from collections.abc import Mapping
from typing import Any, SupportsIndex, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec

from bulwark.screen import RENDER_MODES, Picture, RenderMode, Screen
from bulwark.settings import (
    ACCEPTED,
    CANDIDATES,
    MASKS,
    SEATS,
    SEEDS,
    Info,
    Observation,
    Options,
    Seats,
    Settings,
)

_NOT_A_CANDIDATE = 422


class BulwarkEnv(ParallelEnv[str, Observation, SupportsIndex]):
    """Agents and built-in warlords in one arena.

    `seats` names the corners clockwise from the top left: agent, easy, medium, hard,
    champion, tron, random, idle or empty. The agent in corner N is called "seat_N".

    An observation holds the `FEATURE_NAMES`, seen from the agent's own corner. An
    action is the index of a candidate, and `info["action_mask"]` marks the legal
    ones. The reward is 1 for winning the round, -1 for losing it, and 0 until then.
    With `keep_fallen`, an agent that has lost stays in `agents` until the round ends.

    In siege an observation holds the `SIEGE_FEATURE_NAMES`, and with `charge` a throw
    waits until its ball blazes. `tuning` is the text of a `--tuning` file.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (PettingZoo reads it from the class)
        "name": "bulwark_v1",
        "render_modes": RENDER_MODES,
        "is_parallelizable": True,
    }

    def __init__(
        self,
        seats: Seats = ("agent",) * SEATS,
        *,
        keep_fallen: bool = False,
        render_mode: RenderMode = None,
        render_size: int = 500,
        **options: Unpack[Options],
    ) -> None:
        self._settings = settings = Settings(seats, **options)
        self._screen = Screen(render_mode, render_size, settings.steps_per_second)
        self._keep_fallen = keep_fallen
        self._game = settings.rules.start(0)
        self._np_random: np.random.Generator | None = None
        self._steps = 0
        self._undecided: set[str] = set()
        self._seat_of = {f"seat_{seat}": seat for seat in settings.agent_seats}
        self.max_cycles = settings.max_cycles
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": settings.steps_per_second}
        self.possible_agents = list(self._seat_of)
        self.agents: list[str] = []
        self.feature_names = settings.feature_names
        self.observation_spaces = {agent: settings.feature_space() for agent in self._seat_of}
        self.action_spaces = {agent: spaces.Discrete(CANDIDATES) for agent in self._seat_of}
        self.state_space = settings.feature_space(SEATS)

    @property
    def np_random(self) -> np.random.Generator:
        """Draws the seed of each unseeded `reset`."""
        if self._np_random is None:
            # Made no sooner, so that copies of a new environment play different matches.
            self._np_random = np.random.default_rng()
        return self._np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random = generator

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """Starts a round at its first serve. With no seed, draws one from `np_random`.

        `options={"state": saved}` goes on from a saved state instead: exactly, or with its
        generator restarted if there is a seed.
        """
        seed = None if seed is None else operator.index(seed) % SEEDS
        saved = self._settings.saved_game(options, seed)
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        self._game = saved or self._settings.rules.start(
            int(self.np_random.integers(SEEDS)) if seed is None else seed
        )
        self._steps = 0
        seats = self._seat_of
        self._undecided = {agent for agent in seats if not self._game.outcome(seats[agent])}
        self.agents = [agent for agent in seats if self._keep_fallen or agent in self._undecided]
        return self._observe()

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Observation],
        dict[str, float],
        dict[str, bool],
        dict[str, bool],
        dict[str, Info],
    ]:
        """Plays `ticks_per_step` ticks.

        An agent with no action keeps its last input. So does one whose action is no
        candidate, and its info then has the status 422 and a reason.
        """
        if not self.agents:
            if self._steps and not actions:
                # SuperSuit's black_death learns from one empty step that an episode is over.
                return {}, {}, {}, {}, {}
            raise RuntimeError("no round is in play; call reset() first")
        choices: list[int | None] = [None] * SEATS
        refusals: dict[str, str] = {}
        for agent, action in actions.items():
            seat, index = self._seat(agent), operator.index(action)
            count = self._game.candidate_count(seat)
            if 0 <= index < count:
                choices[seat] = index
            elif agent in self._undecided and (count or not self._keep_fallen):
                refusals[agent] = f"{index} is none of the {count} candidates"
        shaping = self._game.step(self._settings.rules, choices)
        self._steps += 1

        observations, infos = self._observe()
        for agent, reason in refusals.items():
            infos[agent].update(status=_NOT_A_CANDIDATE, reason=reason)
        rewards = dict.fromkeys(self.agents, 0.0)
        for agent in self.agents:
            if agent in self._undecided:
                seat = self._seat_of[agent]
                outcome = self._game.outcome(seat)
                rewards[agent] = outcome + shaping[seat]
                if outcome:
                    self._undecided.remove(agent)
        all_stay = self._keep_fallen and self._game.in_play
        terminations = {agent: not (all_stay or agent in self._undecided) for agent in self.agents}
        is_late = self.max_cycles is not None and self._steps >= self.max_cycles
        truncations = {agent: is_late and not terminations[agent] for agent in self.agents}
        self.agents = [agent for agent in self.agents if not (terminations[agent] or is_late)]
        return observations, rewards, terminations, truncations, infos

    def state(self) -> Observation:
        """What each of the four corners sees, from seat 0 on, for a central critic."""
        rules = self._settings.rules
        return np.concatenate([self._game.features(rules, seat) for seat in range(SEATS)])

    def render(self) -> Picture | None:
        """The whole arena as (row, column, RGB), with seat 0 at the top left, or in the window."""
        if not self._screen.is_window:
            return self._screen.picture(self._game)
        self._screen.show(self._game)
        return None

    def close(self) -> None:
        self._screen.close()

    def trajectories(self, agent: str) -> list[list[tuple[float, float]]]:
        """With a ball in hand, the points that each throw would pass. Otherwise empty."""
        return self._game.trajectories(self._seat(agent))

    def save_state(self) -> str:
        """The round as the JSON that `reset`, `bulwark evaluate` and `simulate --resume` read."""
        return self._game.to_json()

    @property
    def tick(self) -> int:
        """Ticks since the start of the round's countdown."""
        return self._game.tick

    @property
    def checksum(self) -> str:
        """The engine's checksum of the whole state."""
        return self._game.checksum

    def _seat(self, agent: str) -> int:
        if agent not in self._seat_of:
            raise KeyError(f"{agent!r} is not one of {self.possible_agents}")
        return self._seat_of[agent]

    def _observe(self) -> tuple[dict[str, Observation], dict[str, Info]]:
        if self._screen.is_window:
            self._screen.show(self._game)
        observations, infos = {}, {}
        for agent in self.agents:
            seat = self._seat_of[agent]
            observations[agent] = self._game.features(self._settings.rules, seat)
            # A learner cannot sample from an empty mask, so the kept have an action that is idle.
            count = self._game.candidate_count(seat) or (1 if self._keep_fallen else 0)
            infos[agent] = {"action_mask": MASKS[count].copy(), "status": ACCEPTED}
        return observations, infos


def env(*args: Any, **options: Any) -> AECEnv[str, Observation, Any]:
    """A `BulwarkEnv` of these arguments, in which the agents choose one after another."""
    parallel: ParallelEnv[str, Observation, Any] = BulwarkEnv(*args, **options)
    return parallel_to_aec(parallel)
