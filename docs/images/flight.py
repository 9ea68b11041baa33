"""Draws one ball's flight from a trace twice: at the newest guess, and as the game drew it.

Usage: python3 flight.py TRACE > flight.svg
"""

import json
import math
import sys
from itertools import pairwise

Point = tuple[float, float]
TICKS = 200
#: No ball flies this far in a tick.
JUMP = 36
COLOURS = ["#d9534f", "#4f9fe0", "#a477e0", "#49b97a"]


def jumps(points: list[Point]) -> list[tuple[Point, Point]]:
    return [(one, other) for one, other in pairwise(points) if math.dist(one, other) > JUMP]


def panel(left: int, title: str, truth: list[Point], points: list[Point]) -> str:
    parts = [
        f'<g transform="translate({left} 90)">',
        f'<text x="500" y="-28" font-size="46" text-anchor="middle" fill="#f2e8d0">{title}</text>',
        '<rect width="1000" height="1000" fill="#24222e"/>',
    ]
    for seat, colour in enumerate(COLOURS):
        parts += [
            f'<g transform="rotate({90 * seat} 500 500)" fill="{colour}" stroke="{colour}">',
            '<path d="M340 0L0 340" stroke-width="5"/><circle cx="50" cy="50" r="31"/>',
            '<path d="M96 0h96v96h-32v32h-32v32H96v32H0V96h96z" opacity=".35"/></g>',
        ]
    line = " ".join(f"{x:.0f},{y:.0f}" for x, y in truth)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#8a8698" stroke-width="3"/>')
    for (x, y), (to_x, to_y) in jumps(points):
        parts.append(
            f'<path d="M{x:.0f} {y:.0f}L{to_x:.0f} {to_y:.0f}" stroke="#ff5040" stroke-width="8"/>'
        )
    parts += [f'<circle cx="{x:.0f}" cy="{y:.0f}" r="7" fill="#ffc94d"/>' for x, y in points[::2]]
    return "\n".join([*parts, "</g>"])


def main() -> None:
    with open(sys.argv[1]) as trace:
        lines = [json.loads(line) for line in trace]
    frames = {line["frame"]: line for line in lines if "frame" in line}
    confirmed = {line["confirmed"]: line for line in lines if "confirmed" in line}
    flights = []
    for start in range(0, min(max(frames), max(confirmed)) - TICKS, 10):
        for ball in (0, 1):
            tracks = [
                [source[tick][field][ball] for tick in range(start + 1, start + TICKS)]
                for source, field in [(confirmed, "balls"), (frames, "guess"), (frames, "balls")]
            ]
            # A catch and a new serve are jumps in truth.
            if all(all(track) for track in tracks) and not jumps(tracks[0]):
                flights.append(tracks)
    # It is chosen by the left picture alone.
    truth, guessed, drawn = max(
        flights, key=lambda tracks: sum(math.dist(*jump) for jump in jumps(tracks[1]))
    )
    print(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2090 1120" font-family="sans-serif">'
    )
    print('<rect width="2090" height="1120" fill="#14121c"/>')
    print(panel(30, "At the newest guess", truth, guessed))
    print(panel(1060, "As Bulwark draws it", truth, drawn))
    print("</svg>")


main()
