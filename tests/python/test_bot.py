"""A policy as a bot, through the real protocol."""

import json
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import ROOT
from tracing_bot import policy

from bulwark import FEATURE_NAMES, vector_env

PATIENT = ["--start-limit=120000", "--time-limit=60000"]


def tracing_bot(**options: Any) -> str:
    return shlex.join(
        [sys.executable, str(ROOT / "tests/python/tracing_bot.py"), json.dumps(options)]
    )


def logged_moves() -> list[Any]:
    return [json.loads(line) for line in Path("moves.jsonl").read_text().split("\n")[:-1]]


@pytest.mark.parametrize(
    ("seats", "arena", "options"),
    [
        ("agent,hard,hard,hard", "courtyard", {"mode": "classic"}),
        ("easy,medium,agent,hard", "courtyard", {"mode": "classic", "ticks_per_step": 17}),
        ("hard,agent,hard,hard", "mill", {"mode": "siege"}),
        ("easy,easy,easy,agent", "courtyard", {"mode": "siege", "charge": True}),
        ("hard,agent,hard,hard", "crypt", {"mode": "siege", "extra_features": True}),
    ],
)
def test_a_policy_makes_the_same_moves_in_the_environment_and_as_a_bot(
    binary: str, seats: str, arena: str, options: dict[str, Any]
) -> None:
    env = vector_env(1, seats, arena=arena, **options)
    seen, infos = env.reset(seed=11)
    moves, ended = [], [False]
    while not ended[0]:
        action = policy(seen[0], infos["action_mask"][0])
        moves.append([seen[0].tolist(), action])
        seen, _, ended, _, infos = env.step([action])
    with_a_ball = [action for features, action in moves if features[1]]
    assert min(with_a_ball) < 11 <= max(with_a_ball) and len(with_a_ball) > 10

    expected = json.loads(env.save_state(0))["state"]
    flags = [f"--seats={seats}", f"--arena={arena}", f"--mode={options['mode']}", "--seed=11"]
    flags += [f"--bot=agent={tracing_bot(**options)}", "--stand-in=medium", *PATIENT]
    flags += [f"--ticks={expected['tick']}", "--save-state=end.json"]
    run = subprocess.run([binary, "simulate", *flags], check=True, capture_output=True, text=True)
    assert logged_moves() == moves
    assert json.loads(Path("end.json").read_text())["state"] == expected
    assert run.stderr == "a new round\n"


def test_it_plays_round_after_round(binary: str) -> None:
    flags = ["--seats=mine,hard,empty,empty", "--wins=2", "--seed=1", "--json", *PATIENT]
    command = [binary, "simulate", *flags, f"--bot=mine={tracing_bot(ticks_per_step=30)}"]
    run = subprocess.run(command, check=True, capture_output=True, text=True)
    assert json.loads(run.stdout)["takeovers"] == []
    serves = [features for features, _ in logged_moves() if features[0] == 0]
    assert len(serves) == run.stderr.count("a new round") >= 2


def test_it_refuses_the_other_mode(binary: str) -> None:
    flags = ["--seats=mine,easy,easy,easy", f"--bot=mine={tracing_bot(mode='siege')}", *PATIENT]
    run = subprocess.run([binary, "simulate", *flags], capture_output=True, text=True)
    assert "this policy plays siege, and the match is of classic" in run.stderr


def test_it_plays_an_online_seat(binary: str) -> None:
    Path("quick.toml").write_text("countdown_ticks = 60")
    Path("moves.jsonl").touch()
    flags = ["--seats=mine,hard,hard,hard", "--headless", "--tuning=quick.toml", "--wins=99"]
    command = [binary, "host", *flags, f"--bot=mine={tracing_bot()}", *PATIENT]
    shield, deadline = FEATURE_NAMES.index("corner0_shield"), time.monotonic() + 120
    with subprocess.Popen([ROOT / "tests/private-network", *command]) as host:
        try:
            while len({features[shield] for features, _ in logged_moves()}) < 5:
                assert host.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)
        finally:
            host.terminate()


def test_the_ppo_examples_inputs_foresee_a_bank_shot(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(ROOT / "game/lab/examples")
    from ppo_bot import inputs

    features = np.zeros((1, 51), np.float32)
    # The nearer ball leaves. The other meets the top side at x = 0.452, and then the rail.
    features[0, 2:14] = [1, 0, 0.3, 0.3, 0.2, 0.2, 1, 0, 0.552, 0.034, -0.4, -0.1]
    soonest, other, place, _ = (inputs(features)[0, 30:34] + 0.5) / 2
    seconds = 0.25 + 0.1 / 0.3
    x, y = 0.552 - 0.4 * seconds, 0.009 + 0.1 * (seconds - 0.25)
    assert (soonest, other) == pytest.approx((np.exp(-seconds), 0), abs=1e-4)
    assert place == pytest.approx((y - x + 0.3) / 0.6, abs=1e-4)
