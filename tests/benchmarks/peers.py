"""Runs `bulwark` processes on a private network, for the online benchmarks."""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BULWARK = os.environ.get("BULWARK", str(ROOT / "target/release/bulwark"))


def enter_private_network() -> None:
    """Restarts this script in a network namespace that no packet can leave."""
    if "BULWARK_IN_NAMESPACE" not in os.environ:
        os.environ["BULWARK_IN_NAMESPACE"] = "1"
        script = ROOT / "tests/private-network"
        os.execv(script, [str(script), sys.executable, *sys.argv])


def relay_load() -> str:
    """The program that plays rooms through a relay. It is built first, outside the private network."""
    if "RELAY_LOAD" not in os.environ:
        build = "cargo build --quiet --release --package bulwark-transport --example relay_load"
        subprocess.run(build.split(), cwd=ROOT, check=True)
        os.environ["RELAY_LOAD"] = str(ROOT / "target/release/examples/relay_load")
    return os.environ["RELAY_LOAD"]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


class Peer:
    """One process. Each of its JSON events gets the time of its arrival, as `at`."""

    def __init__(self, arguments: str, prefix: Sequence[str] = (), program: str = BULWARK) -> None:
        self.home = tempfile.TemporaryDirectory()
        self.program = program
        self.started_at = time.monotonic()
        self.complaints = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*prefix, program, *arguments.split(), "--json"],
            env={**os.environ, "BULWARK_HOME": self.home.name},
            stdout=subprocess.PIPE,
            stderr=self.complaints,
        )
        #: None follows the last event.
        self.events: queue.Queue[dict[str, Any] | None] = queue.Queue()
        self.log: list[dict[str, Any]] = []
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for line in self.process.stdout or []:
            self.log.append({**json.loads(line), "at": time.monotonic()})
            self.events.put(self.log[-1])
        self.events.put(None)

    def all(self, kind: str) -> list[dict[str, Any]]:
        """The events of a kind so far."""
        return [event for event in self.log if event.get("event") == kind]

    def next(self, kind: str, tick: int = 0) -> dict[str, Any]:
        """The next event of a kind, at or after a tick."""
        while True:
            try:
                event = self.events.get(timeout=60)
            except queue.Empty:
                event = None
            if event is None:
                raise TimeoutError(f"a peer never printed its {kind} event: {self.last_words()}")
            if event.get("event") == kind and event.get("tick", 0) >= tick:
                return event

    def last_words(self) -> str:
        self.complaints.seek(0)
        return " ".join([json.dumps(self.log[-1:]), *self.complaints.read().splitlines()[-2:]])

    def resident_mb(self) -> float:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGESIZE") / 1e6

    def __enter__(self) -> "Peer":
        return self

    def __exit__(self, *_: object) -> None:
        # A browser's driver needs a moment to close it.
        if self.program != BULWARK:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(10)
        self.process.kill()
        self.process.wait()
        self.complaints.close()
        self.home.cleanup()
