"""The ParallelEnv: one episode is one round."""

import json
import operator
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from bulwark._engine import FEATURE_NAMES, SIEGE_FEATURE_NAMES, Game

Observation = NDArray[np.float32]
Info = dict[str, Any]

_SEATS = 4
_SEEDS = 2**32
_MOST_CANDIDATES = 22
_TICKS_PER_SECOND = 120
_MAX_TICKS_PER_STEP = 1200
_FEATURE_BOUND = 3.0
_ACCEPTED = 200
_NOT_A_CANDIDATE = 422
# Row n allows the first n actions.
_MASKS = np.tri(_MOST_CANDIDATES + 1, _MOST_CANDIDATES, k=-1, dtype=np.int8)


class BulwarkEnv(ParallelEnv[str, Observation, SupportsIndex]):
    """Agents and built-in warlords in one arena.

    `seats` names the corners clockwise from the top left: agent, easy, medium, hard,
    champion, tron, random, idle or empty. The agent in corner N is called "seat_N".

    An observation holds the `FEATURE_NAMES`, seen from the agent's own corner. An
    action is the index of a candidate, and `info["action_mask"]` marks the legal
    ones. The reward is 1 for winning the round, -1 for losing it, and 0 until then.

    In siege an observation holds the `SIEGE_FEATURE_NAMES`, and with `charge` a throw
    waits until its ball blazes. `tuning` is the text of a `--tuning` file.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (PettingZoo reads it from the class)
        "name": "bulwark_v1",
        "render_modes": ["rgb_array"],
    }

    def __init__(
        self,
        seats: str | Sequence[str] = ("agent",) * _SEATS,
        *,
        ticks_per_step: int = 6,
        ball_speed: Literal["slow", "normal", "fast"] = "normal",
        balls: Literal[1, 2] = 2,
        catching: bool = True,
        teams: bool = False,
        ghosts: bool = False,
        mode: Literal["classic", "siege"] = "classic",
        arena: str = "courtyard",
        charge: bool = False,
        tuning: str = "",
        render_mode: Literal["rgb_array"] | None = None,
        render_size: int = 500,
    ) -> None:
        names = seats.split(",") if isinstance(seats, str) else seats
        self._seats = [name.strip().lower() for name in names]
        if len(self._seats) != _SEATS or "agent" not in self._seats:
            raise ValueError('seats must name 4 corners, at least one of them "agent"')
        if not 1 <= ticks_per_step <= _MAX_TICKS_PER_STEP:
            raise ValueError(f"ticks_per_step must be from 1 to {_MAX_TICKS_PER_STEP}")
        if render_mode not in (None, "rgb_array"):
            raise ValueError('render_mode must be "rgb_array" or None')
        mode_name, arena = mode.strip().lower(), arena.strip().lower()
        if mode_name == "classic" and (arena != "courtyard" or charge):
            raise ValueError('arena and charge need mode="siege"')
        self._charge = charge
        self._tuning = tuning
        self._options = json.dumps(
            {
                "ball_speed": ball_speed,
                "balls": balls,
                "catching": catching,
                "teams": teams,
                "ghosts": ghosts,
                "mode": mode_name,
                "arena": arena,
            }
        )
        self._game = Game.start(0, self._seats, self._options, tuning)
        self._next_seed = secrets.randbelow(_SEEDS)
        self._ticks_per_step = ticks_per_step
        self._render_size = render_size
        self._seat_of = {
            f"seat_{seat}": seat for seat, name in enumerate(self._seats) if name == "agent"
        }
        self.render_mode = render_mode
        self.metadata = {
            **self.metadata,
            "render_fps": _TICKS_PER_SECOND / ticks_per_step,
        }
        self.possible_agents = list(self._seat_of)
        self.agents: list[str] = []
        self.feature_names = FEATURE_NAMES if mode_name == "classic" else SIEGE_FEATURE_NAMES
        self.observation_spaces = {
            agent: spaces.Box(-_FEATURE_BOUND, _FEATURE_BOUND, (len(self.feature_names),))
            for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(_MOST_CANDIDATES) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """Starts a round at its first serve. With no seed, takes the one after the last."""
        seed = (self._next_seed if seed is None else operator.index(seed)) % _SEEDS
        self._next_seed = seed + 1
        self._game = Game.start(seed, self._seats, self._options, self._tuning)
        self.agents = self.possible_agents.copy()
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
            raise RuntimeError("no round is in play; call reset() first")
        choices: list[int | None] = [None] * _SEATS
        refusals: dict[str, str] = {}
        for agent, action in actions.items():
            seat, index = self._seat(agent), operator.index(action)
            count = self._game.candidate_count(seat)
            if 0 <= index < count:
                choices[seat] = index
            elif agent in self.agents:
                refusals[agent] = f"{index} is none of the {count} candidates"
        self._game.step(choices, self._ticks_per_step, self._charge)

        observations, infos = self._observe()
        for agent, reason in refusals.items():
            infos[agent].update(status=_NOT_A_CANDIDATE, reason=reason)
        rewards = {agent: float(self._game.outcome(self._seat_of[agent])) for agent in self.agents}
        terminations = {agent: reward != 0 for agent, reward in rewards.items()}
        truncations = dict.fromkeys(self.agents, False)
        self.agents = [agent for agent in self.agents if not terminations[agent]]
        return observations, rewards, terminations, truncations, infos

    def render(self) -> NDArray[np.uint8]:
        """The whole arena as (row, column, RGB), with seat 0 at the top left."""
        size = self._render_size
        return np.frombuffer(self._game.picture(size), np.uint8).reshape(size, size, 3)

    def trajectories(self, agent: str) -> list[list[tuple[float, float]]]:
        """With a ball in hand, the points that each throw would pass. Otherwise empty."""
        return self._game.trajectories(self._seat(agent))

    def save_state(self) -> str:
        """The round as the JSON that `bulwark evaluate` and `simulate --resume` read."""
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
        observations, infos = {}, {}
        for agent in self.agents:
            seat = self._seat_of[agent]
            observations[agent] = np.frombuffer(self._game.features(seat), np.float32)
            mask = _MASKS[self._game.candidate_count(seat)].copy()
            infos[agent] = {"action_mask": mask, "status": _ACCEPTED}
        return observations, infos
