"""Where pictures of the arena go: into an array, or into a window."""

from typing import Any, Literal

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray

from bulwark._engine import Game

Picture = NDArray[np.uint8]
RenderMode = Literal["human", "rgb_array"] | None

RENDER_MODES: list[str] = ["human", "rgb_array"]


class Screen:
    def __init__(self, mode: RenderMode, size: int, frames_per_second: float) -> None:
        if mode is not None and mode not in RENDER_MODES:
            raise ValueError('render_mode must be "human", "rgb_array" or None')
        self.is_window = mode == "human"
        self._size = size
        self._frames_per_second = frames_per_second
        self._clock: Any = None
        self._was_dismissed = False

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens the window anew."""
        return {**self.__dict__, "_clock": None}

    def picture(self, game: Game) -> Picture:
        size = self._size
        return np.frombuffer(game.picture(size), np.uint8).reshape(size, size, 3)

    def show(self, game: Game) -> None:
        """Draws in the window, at the speed of real play. Once a person closes it, play runs on."""
        if self._was_dismissed:
            return
        try:
            import pygame
        except ImportError as error:
            message = 'render_mode="human" needs pygame: pip install pygame-ce'
            raise DependencyNotInstalled(message) from error
        size = (self._size, self._size)
        picture = pygame.image.frombuffer(game.picture(self._size), size, "RGB")
        # pygame has one window, which another environment may have closed or resized.
        window = pygame.display.get_surface()
        if window is None or window.get_size() != size:
            pygame.display.init()
            pygame.display.set_caption("Bulwark")
            window = pygame.display.set_mode(size)
        self._clock = self._clock or pygame.time.Clock()
        self._clock.tick(self._frames_per_second)
        window.blit(picture, (0, 0))
        pygame.display.flip()
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self._was_dismissed = True
            self.close()

    def close(self) -> None:
        if self._clock is not None:
            import pygame

            pygame.display.quit()
            self._clock = None
