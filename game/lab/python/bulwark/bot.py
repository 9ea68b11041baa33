"""Puts a policy that was trained in any of the environments into a seat of the game."""

import json
import operator
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any, SupportsIndex

import numpy as np

from bulwark.settings import CANDIDATES, MASKS, MAX_TICKS_PER_STEP, Mask, Observation, count, tidy

Policy = Callable[[Observation, Mask], SupportsIndex]

_THROWS = 11
_MIDDLE_OF_THE_RAIL = 5


def run_bot(
    policy: Policy,
    *,
    ticks_per_step: int = 6,
    charge: bool = False,
    extra_features: bool = False,
    mode: str | None = None,
    on_round: Callable[[], object] | None = None,
) -> None:
    """Speaks the bot protocol on standard input and output, until the game ends it.

    `policy(observation, action_mask)` is asked when an environment with the same
    `ticks_per_step`, `charge` and `extra_features` would ask, and its action does what it would
    do there. What it prints goes to standard error.

    With a `mode`, a match of the other one is refused. `on_round` is called where an
    environment would be reset, for a policy that has a memory.
    """
    hold = count("ticks_per_step", ticks_per_step, MAX_TICKS_PER_STEP)
    to_game = sys.stdout
    last_round = None

    def send(**message: object) -> None:
        print(json.dumps(message), file=to_game, flush=True)

    def act(seen: dict[str, Any]) -> None:
        nonlocal last_round
        if seen["phase"] != "playing":
            # An episode starts at the first serve, with the agent in the middle.
            send(type="action", exact=True, candidate=_MIDDLE_OF_THE_RAIL, hold=MAX_TICKS_PER_STEP)
            return
        if on_round and seen["round"] != last_round:
            on_round()
        last_round = seen["round"]
        candidates = _THROWS if seen["holding"] else CANDIDATES
        observation = np.array(seen["features"], np.float32)
        action = operator.index(policy(observation, MASKS[candidates].copy()))
        choice = {"candidate": action} if 0 <= action < candidates else {}
        send(type="action", exact=True, hold=hold, charge=charge, **choice)

    with redirect_stdout(sys.stderr):
        for line in filter(str.strip, sys.stdin):
            message = json.loads(line)
            match message["type"]:
                case "hello" if message["game"] != "arena":
                    raise ValueError(f"a policy plays in the arena, not the {message['game']}")
                case "hello":
                    send(type="ready", protocol=1, features=True, extra_features=extra_features)
                case "start":
                    last_round = None
                    played = message["options"].get("mode", "classic")
                    if mode is not None and played != tidy(mode):
                        raise ValueError(f"this policy plays {mode}, and the match is of {played}")
                case "observation":
                    act(message)
                case "error":
                    raise RuntimeError(f"the game refused an action: {message['reason']}")
