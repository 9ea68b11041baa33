#!/usr/bin/env python3
"""Takes a policy that `train_policy.py --keep` saved into any match, as a bot.

bulwark play --seats human,net,hard,hard --bot net="python3 policy_bot.py whole.pickle"
"""

import json
import pickle
import sys
from pathlib import Path

THROWS = 11


def main() -> None:
    model = pickle.loads(Path(sys.argv[1]).read_bytes())
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            answer = {"type": "ready", "protocol": 1, "features": True}
        elif message["type"] == "observation":
            belief = model.predict_proba([message["features"]])[0]
            if message["holding"]:
                belief *= model.classes_ < THROWS
            best = int(model.classes_[belief.argmax()])
            answer = {"type": "action", "candidate": best, "hold": 6}
        else:
            continue
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
