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
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BULWARK = os.environ.get("BULWARK", str(ROOT / "target/release/bulwark"))


def enter_private_network() -> None:
    """Restarts this script in a network namespace that no packet can leave."""
    if "BULWARK_IN_NAMESPACE" not in os.environ:
        os.environ["BULWARK_IN_NAMESPACE"] = "1"
        script = ROOT / "tests/private-network"
        os.execv(script, [script, sys.executable, *sys.argv])


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


class Peer:
    """One process. Each of its JSON events gets the time of its arrival, as `at`."""

    def __init__(self, arguments: str, prefix: Sequence[str] = ()) -> None:
        self.home = tempfile.TemporaryDirectory()
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [*prefix, BULWARK, *arguments.split(), "--json"],
            env={**os.environ, "BULWARK_HOME": self.home.name},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.events: queue.Queue[dict[str, Any]] = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for line in self.process.stdout or []:
            self.events.put({**json.loads(line), "at": time.monotonic()})

    def next(self, kind: str, tick: int = 0) -> dict[str, Any]:
        """The next event of a kind, at or after a tick."""
        while True:
            event = self.events.get(timeout=60)
            if event["event"] == kind and event.get("tick", 0) >= tick:
                return event

    def resident_mb(self) -> float:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGESIZE") / 1e6

    def __enter__(self) -> "Peer":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.home.cleanup()
