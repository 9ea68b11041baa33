#!/usr/bin/env python3
"""Takes a policy that `train_policy.py --keep` saved into any match, as a bot.

bulwark play --seats human,net,hard,hard --bot net="python3 policy_bot.py whole.pickle"
"""

import pickle
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import bulwark


def main() -> None:
    model = pickle.loads(Path(sys.argv[1]).read_bytes())

    def policy(features: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
        belief = model.predict_proba([features])[0] * mask[model.classes_]
        return int(model.classes_[belief.argmax()])

    bulwark.run_bot(policy, mode="classic")


if __name__ == "__main__":
    main()
