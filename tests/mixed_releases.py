"""Has a released binary meet a new one in each role. Usage: mixed_releases.py RELEASED NEW."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from typing import Any

PLAYING = "--headless --json --autopilot hard --ticks 360"
HOST = f"host --seats human,remote,easy,easy {PLAYING}"
Process = subprocess.Popen[str]


def start(stack: ExitStack, program: str, arguments: str) -> Process:
    home = stack.enter_context(tempfile.TemporaryDirectory())
    process = subprocess.Popen(
        ["timeout", "60", program, *arguments.split()],
        env={**os.environ, "BULWARK_HOME": home},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    stack.enter_context(process)
    stack.callback(process.terminate)
    return process


def event(process: Process, kind: str) -> dict[str, Any]:
    for line in process.stdout or []:
        if f'"event":"{kind}"' in line:
            return dict(json.loads(line))
    raise SystemExit(f"FAILED: {process.args!r} ended without a `{kind}` event")


def released_games_meet_at_a_new_server(released: str, new: str) -> None:
    with ExitStack() as stack:
        server = event(start(stack, new, "serve --json"), "serving")["server"]
        host = start(stack, released, f"{HOST} --server {server}")
        guest = start(stack, released, f"join {event(host, 'invite')['invite']} {PLAYING}")
        ends = {(end["tick"], end["checksum"]) for end in (event(host, "end"), event(guest, "end"))}
    if len(ends) != 1:
        raise SystemExit(f"FAILED: two released games ended on {ends}")
    print(f"Two released games at a new server agree: {ends.pop()}")


def a_guest_is_told_of_the_versions(label: str, host_program: str, guest_program: str) -> None:
    with ExitStack() as stack:
        invite = event(start(stack, host_program, HOST), "invite")["invite"]
        guest = start(stack, guest_program, f"join {invite} {PLAYING}")
        said = guest.communicate()[0].strip()
    if guest.returncode != 1 or "version" not in said or "tried to join" in said:
        raise SystemExit(f"FAILED: {label} ended with {guest.returncode}: {said}")
    print(f"{label}: {said}")


def main() -> None:
    released, new = sys.argv[1:]
    released_games_meet_at_a_new_server(released, new)
    a_guest_is_told_of_the_versions("A released guest of a new host", new, released)
    a_guest_is_told_of_the_versions("A new guest of a released host", released, new)


main()
