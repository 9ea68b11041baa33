"""The Windows build under Wine, beside the Linux one. `run` starts this."""

import json
import os
import re
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, TypeVar

LINUX = [os.environ["BULWARK"]]
WINDOWS = ["wine", os.environ["BULWARK_EXE"]]
FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
PATIENCE_SECONDS = 180
LASTING_MATCH = "play --seats human,empty,idle,empty --mode classic --wins 99 --ghosts"

Found = TypeVar("Found")


def tool(command: str) -> str:
    return subprocess.run(command.split(), check=True, stdout=subprocess.PIPE, text=True).stdout


class Game:
    """One process with a home of its own. It gathers the JSON lines of both its outputs."""

    def __init__(self, test: unittest.TestCase, program: list[str], words: str, **env: str) -> None:
        self.home = Path(test.enterContext(tempfile.TemporaryDirectory()))
        (self.home / "settings.toml").write_text("frame_limit = 10\n")
        self.lines: list[str] = []
        self.process = subprocess.Popen(
            [*program, *words.split()],
            cwd=self.home,
            env={**os.environ, "BULWARK_HOME": ".", "BULWARK_OUTLINE": "1", **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        test.addCleanup(self.stop)

    def _read(self) -> None:
        for line in self.process.stdout or []:
            self.lines.append(line)

    def stop(self) -> None:
        with self.process:
            self.process.kill()
            self.reader.join()

    def until(self, what: str, check: Callable[[], Found | None]) -> Found:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            hopeless = not self.reader.is_alive() or time.monotonic() > deadline
            if found := check():
                return found
            assert not hopeless, f"gave up waiting for {what}:\n{''.join(self.lines[-10:])}"
            time.sleep(0.05)

    def last(self, field: str) -> dict[str, Any]:
        """The newest JSON line that has `field` in it, or nothing."""
        lines = (line for line in self.lines[::-1] if line.startswith("{") and field in line)
        return json.loads(next(lines, "{}"))

    def sees(self, pattern: str) -> None:
        self.until(pattern, lambda: re.search(pattern, json.dumps(self.last('"widgets"'))))

    def has_size(self, width: int, height: int) -> None:
        self.sees(rf'"size": \[{width}, {height}\]')

    def output(self) -> str:
        self.process.wait(PATIENCE_SECONDS)
        self.reader.join()
        return "".join(self.lines)


class Commands(unittest.TestCase):
    def assert_same_result(self, words: str) -> None:
        linux, windows = (Game(self, each, f"{words} --json").output() for each in (LINUX, WINDOWS))
        self.assertIn("checksum", json.loads(linux))
        self.assertEqual(json.loads(windows), json.loads(linux))

    def test_the_stored_replays_verify(self) -> None:
        replays = sorted(FIXTURES.glob("*.replay"))
        self.assertGreaterEqual(len(replays), 3)
        for replay in replays:
            self.assert_same_result(f"replay {replay} --verify")

    def test_matches_end_on_the_checksums_of_linux(self) -> None:
        for seed, rules in enumerate(["--mode classic", "--mode siege", "--arena mill --teams"]):
            self.assert_same_result(
                f"simulate --seats hard,tron,champion,easy --seed {seed} {rules}"
            )

    def test_a_missing_bot_is_told_from_one_that_exits(self) -> None:
        self.assertIn("not found", Game(self, WINDOWS, "bot check no-such-program").output())
        self.assertIn("it exited", Game(self, WINDOWS, "bot check ver>nul").output())


class Online(unittest.TestCase):
    def play(self, hosting: list[str], joining: list[str]) -> None:
        """With no relay, only WebRTC can carry the match."""
        flags = "--headless --autopilot hard --ticks 1200 --json"
        host = Game(self, hosting, f"host --seats human,remote,hard,easy --no-relay {flags}")
        invite = host.until("the invite", lambda: host.last('"invite"'))["invite"]
        guest = Game(self, joining, f"join {invite} {flags}")
        ends = []
        for game in (guest, host):
            output = game.output()
            self.assertEqual(game.process.returncode, 0, output)
            ends.append(game.last('"event":"checksum"'))
        self.assertEqual(ends[0]["tick"], 1200)
        self.assertEqual(ends[0], ends[1])

    def test_windows_joins_linux(self) -> None:
        self.play(LINUX, WINDOWS)

    def test_linux_joins_windows(self) -> None:
        self.play(WINDOWS, LINUX)


class Window(unittest.TestCase):
    def open(self, words: str, **env: str) -> Game:
        game = Game(self, WINDOWS, words, **env)
        game.sees("size")
        tool("xdotool search --onlyvisible --name ^Bulwark$ windowfocus mousemove 800 500")
        return game

    def test_keys_and_the_mouse_play_a_match(self) -> None:
        game = self.open(LASTING_MATCH)
        for key, end in [("d", 0), ("a", 10000)]:
            tool(f"xdotool keydown {key}")
            game.sees(f"shield 0: {end} ")
            tool(f"xdotool keyup {key}")
        tool("xdotool mousedown 1")
        game.sees("button down")
        tool("xdotool mousemove 1590 10 mouseup 1")
        game.sees("button up")

    def test_a_replay_is_named_in_local_time(self) -> None:
        game = self.open(LASTING_MATCH, TZ="Asia/Tokyo")
        name = game.until("a replay", lambda: next(game.home.glob("replays/*.replay"), None)).name
        named = datetime.strptime(name[:19] + "+0900", "%Y-%m-%d_%H-%M-%S%z")
        self.assertLess(abs(datetime.now(UTC) - named), timedelta(minutes=10))

    def test_full_screen_is_left_at_the_size_before(self) -> None:
        game = self.open("")
        game.has_size(1200, 760)
        for size in [(1600, 1000), (1200, 760)]:
            tool("xdotool key F11")
            game.has_size(*size)

    def test_a_scaled_display_gets_a_window_as_large(self) -> None:
        def set_dpi(dpi: int) -> None:
            key = r"HKCU\Control Panel\Desktop"
            value = f"/v LogPixels /t REG_DWORD /d {dpi} /f".split()
            subprocess.run(["wine", "reg", "add", key, *value], check=True, capture_output=True)
            tool("wineserver --wait")

        set_dpi(120)
        self.addCleanup(set_dpi, 96)
        self.open("").has_size(1200, 760)
        self.assertIn("1500x950", tool("xdotool getwindowfocus getwindowgeometry"))


if __name__ == "__main__":
    unittest.main()
