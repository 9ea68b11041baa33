"""`Bulwark-v0`: one agent among warlords, for Gymnasium."""

import copy
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from bulwark.parallel import BulwarkEnv
from bulwark.screen import RENDER_MODES, RenderMode
from bulwark.settings import AGAINST_HARD, MASKS, Info, Observation, Options, Seats


class BulwarkSingleEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A `BulwarkEnv` with one agent. That is its `parallel`, which has `save_state` and more."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 20}  # noqa: RUF012 (Gymnasium's way)

    def __init__(
        self,
        seats: Seats = AGAINST_HARD,
        *,
        render_mode: RenderMode = None,
        render_size: int = 500,
        **options: Unpack[Options],
    ) -> None:
        parallel = BulwarkEnv(seats, render_mode=render_mode, render_size=render_size, **options)
        if len(parallel.possible_agents) != 1:
            raise ValueError('seats must name one "agent"; for more, use bulwark.parallel_env')
        self.parallel = parallel
        self._agent = parallel.possible_agents[0]
        self._mask = MASKS[-1]
        self._ending: tuple[Observation, float, bool, bool, Info] | None = None
        self.observation_space = parallel.observation_space(self._agent)
        self.action_space = parallel.action_space(self._agent)
        self.feature_names = parallel.feature_names
        self.metadata = {**self.metadata, "render_fps": parallel.metadata["render_fps"]}
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Plays the match of that seed. With none, draws one from `np_random`."""
        super().reset(seed=seed)
        self.parallel.np_random = self.np_random
        observations, infos = self.parallel.reset(seed, options)
        self._mask = infos[self._agent]["action_mask"]
        self._ending = None
        return observations[self._agent], infos[self._agent]

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        if self._ending:
            gymnasium.logger.warn("step() changes nothing after an episode has ended; call reset()")
            return copy.deepcopy(self._ending)
        agent = self._agent
        seen, rewards, terminations, truncations, infos = self.parallel.step({agent: action})
        self._mask = infos[agent]["action_mask"]
        if not self.parallel.agents:
            ending = seen[agent], 0.0, terminations[agent], truncations[agent], infos[agent]
            self._ending = copy.deepcopy(ending)
        return seen[agent], rewards[agent], terminations[agent], truncations[agent], infos[agent]

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO asks for."""
        return np.array(self._mask, np.bool_)

    def render(self) -> Any:
        return self.parallel.render() if self.render_mode else None

    def close(self) -> None:
        self.parallel.close()
