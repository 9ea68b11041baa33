#!/usr/bin/env python3
"""Plays the policy that train_ppo.py saved, as a bot. It needs no PyTorch.

bulwark play --seats human,net,hard,hard --bot net="python3 ppo_bot.py policy.npz"
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import bulwark

Array = NDArray[Any]

TICKS_PER_STEP = 12
STOPS = np.linspace(0, 1, 11, dtype=np.float32)
HOLDING, BALLS, WALL = 1, slice(2, 14), slice(30, 51)  # Places in bulwark.FEATURE_NAMES.
SIDE = 0.009  # A ball's centre turns this far from the top and left sides.
RAIL = 0.361 - 2 * SIDE  # From there, it touches our shield where x + y is this.
MIRRORS = np.array([[1, -1, 1], [1, 1, -1]], np.float32).reshape(2, 3, 1, 1)


def inputs(features: Array) -> Array:
    """Rows of features, with when and where the balls will reach our rail instead of the wall."""
    flying, _, x, y, vx, vy = features[:, BALLS].reshape(-1, 2, 6).T
    # A bounce off one of our two sides is a straight flight in a mirror.
    x, vx = MIRRORS[0] * (x - SIDE), MIRRORS[0] * vx
    y, vy = MIRRORS[1] * (y - SIDE), MIRRORS[1] * vy
    seconds = (x + y - RAIL) / np.maximum(-vx - vy, 1e-6)
    x, y = x + vx * seconds, y + vy * seconds
    arrives = (flying > 0) & (vx + vy < 0) & (seconds > -0.05) & (np.minimum(x, y) >= 0)
    urgency = (arrives * np.exp(-np.maximum(seconds, 0))).max(axis=0)
    place = (arrives * np.clip((y - x + 0.3) / 0.6, 0, 1)).max(axis=0)
    order = urgency.argsort(axis=0)[::-1], np.arange(len(features))
    urgency, place = urgency[order].T, place[order].T
    near_stop = np.maximum(1 - 5 * abs(place[:, :1] - STOPS), 0) * urgency[:, :1]
    rest = features[:, : WALL.start], features[:, WALL.stop :]
    rows: Array = 2 * np.concatenate([*rest, urgency, place, 2 * near_stop], axis=1) - 0.5
    return rows


def candidates(features: Array, stop: Array, button: Array) -> Array:
    """With a ball in hand there is no button to choose, so every choice is legal."""
    legal: Array = stop + len(STOPS) * button * (features[..., HOLDING] == 0)
    return legal


def main() -> None:
    saved = dict(np.load(sys.argv[1]))
    layers = [(saved[f"weight{n}"], saved[f"bias{n}"]) for n in range(3)]

    def policy(features: Array, _mask: Array) -> int:
        values = inputs(features[None])[0]
        for weight, bias in layers[:-1]:
            values = np.maximum(weight @ values + bias, 0)
        logits = layers[-1][0] @ values + layers[-1][1]
        return int(candidates(features, logits[:-2].argmax(), logits[-2:].argmax()))

    mode = str(saved["mode"])
    bulwark.run_bot(policy, ticks_per_step=TICKS_PER_STEP, mode=mode, charge=mode == "siege")


if __name__ == "__main__":
    main()
