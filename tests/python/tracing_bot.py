"""A policy that catches, throws, dithers and breaks the mask. As a program, it logs its moves."""

import json
import sys
import zlib

import numpy as np
from numpy.typing import NDArray

import bulwark


def policy(features: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
    """One bit of difference in what it sees changes what it does."""
    whim = zlib.crc32(features.tobytes() + mask.tobytes())
    if features[1] or whim % 8 == 0:
        return whim // 8 % 16
    return 11 + int(np.clip(round((features[5] - features[4] + 0.3) / 0.06), 0, 10))


def main() -> None:
    with open("moves.jsonl", "w", buffering=1) as log:

        def logged(features: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
            action = policy(features, mask)
            print(json.dumps([features.tolist(), action]), file=log)
            return action

        def on_round() -> None:
            print("a new round")

        bulwark.run_bot(logged, on_round=on_round, **json.loads(sys.argv[1]))


if __name__ == "__main__":
    main()
