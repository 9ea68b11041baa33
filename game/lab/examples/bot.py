#!/usr/bin/env python3
"""A Bulwark bot that foresees bounces, and throws at the weakest rival.

bulwark tournament --seats mine,medium,medium,medium --matches 100 \\
    --bot mine="python3 bot.py"
"""

import json
import math
import sys
from typing import Any

Message = dict[str, Any]

KINGS = [(50, 50), (950, 50), (950, 950), (50, 950)]  # Ours first, then clockwise.
SIDE = 9  # A ball's centre turns this far from the top and left sides.
RAIL = 361  # A ball touches our shield where x + y is this.


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def arrival(ball: Message) -> tuple[float, float] | None:
    """In how many seconds, and at what position, a ball will reach our rail."""
    (x, y), (vx, vy) = ball["position"], ball["velocity"]
    if ball["status"] != "flying" or x + y < RAIL - 30:
        return None
    for step in range(120):
        if x + y <= RAIL and vx + vy < 0:
            return step / 60, min(max((y - x + 300) / 600, 0), 1)
        x, y = x + vx / 60, y + vy / 60
        if not SIDE <= x <= 1000 - SIDE:
            vx, x = -vx, x - vx / 60
        if not SIDE <= y <= 1000 - SIDE:
            vy, y = -vy, y - vy / 60
    return None


def guard(seen: Message) -> None:
    seconds, position = min(filter(None, map(arrival, seen["balls"])), default=(2, 0.5))
    hold = 6 if seconds < 0.5 else 18
    send(type="action", position=round(position, 1), button=True, hold=hold)


def throw(seen: Message, candidates: list[Message]) -> None:
    corners = seen["corners"]
    rivals = [n for n in range(4) if corners[n]["alive"] and not corners[n]["ally"]]
    victim = KINGS[min(rivals, key=lambda n: corners[n]["bricks"])]
    best = min(candidates, key=lambda throw: math.dist(throw["trajectory"][-1], victim))
    send(type="action", candidate=best["candidate"])


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        match message["type"]:
            case "hello":
                send(type="ready", protocol=1)
            case "observation" if message["holding"]:
                seen = message
                send(type="query")
            case "observation":
                guard(message)
            case "candidates":
                throw(seen, message["candidates"])
            case "error":
                print(message["reason"], file=sys.stderr)


if __name__ == "__main__":
    main()
