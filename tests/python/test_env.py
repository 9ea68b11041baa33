import json
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from bulwark import (
    EXTRA_FEATURE_NAMES,
    FEATURE_NAMES,
    SIEGE_FEATURE_NAMES,
    BulwarkEnv,
    parallel_env,
)

SETUPS: list[dict[str, Any]] = [
    {},
    {"seats": "hard, Agent ,empty,tron"},
    {"seats": ["agent", "agent", "easy", "random"], "teams": True},
    {"ghosts": True, "balls": 1, "ball_speed": "fast", "catching": False},
    {"mode": "siege"},
    {"mode": "siege", "arena": " Mill", "seats": "agent,champion,tron,empty", "charge": True},
    {"mode": "siege", "arena": "random", "variants": "Rune_Storm, glass", "extra_features": True},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("setup", SETUPS)
def test_pettingzoo_accepts_it(setup: dict[str, Any]) -> None:
    parallel_api_test(parallel_env(**setup), num_cycles=10_000)
    parallel_seed_test(lambda: parallel_env(**setup), num_cycles=10_000)


def episode(env: BulwarkEnv, seed: int | None) -> tuple[list[bytes], dict[str, float]]:
    """Every observation, and each agent's return, under a fixed random policy."""
    generator = np.random.default_rng(0)
    seen, infos = env.reset(seed)
    history, returns = [], dict.fromkeys(env.agents, 0.0)
    while env.agents:
        counts = {agent: infos[agent]["action_mask"].sum() for agent in env.agents}
        actions = {agent: generator.integers(n) for agent, n in counts.items() if n}
        seen, rewards, _, _, infos = env.step(actions)
        for agent, observation in seen.items():
            assert observation in env.observation_space(agent)
            assert infos[agent]["status"] == 200
            history.append(observation.tobytes())
            returns[agent] += rewards[agent]
    return [*history, env.checksum.encode()], returns


@pytest.mark.parametrize("setup", SETUPS)
def test_whole_seeded_episodes_repeat_exactly(setup: dict[str, Any]) -> None:
    env = parallel_env(**setup)
    first, second = episode(env, 7), episode(env, None)
    assert first != second
    assert episode(env, 7) == first
    assert episode(env, None) == second != episode(parallel_env(**setup), 8)


@pytest.mark.parametrize("ghosts", [False, True])
def test_the_winning_side_gets_one_and_the_rest_minus_one(ghosts: bool) -> None:
    for seed in range(3):
        _, returns = episode(parallel_env(ghosts=ghosts), seed)
        assert sorted(returns.values()) == [-1, -1, -1, 1]
        _, returns = episode(parallel_env(ghosts=ghosts, teams=True), seed)
        assert list(returns.values()) in ([1, -1, 1, -1], [-1, 1, -1, 1])


def test_it_is_the_engine_of_the_game(binary: str) -> None:
    env = parallel_env("agent,hard,medium,easy", ticks_per_step=100)
    env.reset(3)
    for _ in range(10):
        env.step({"seat_0": 5})
    Path("bot.py").write_text(
        "import sys\n"
        """print('{"type":"ready","protocol":1,"features":true}', flush=True)\n"""
        "for line in sys.stdin:\n"
        """    if '"observation"' in line:\n"""
        "        open('seen.json', 'w').write(line)\n"
        """        print('{"type":"action","candidate":5,"hold":20}', flush=True)\n"""
    )
    flags = ["--seed=3", "--stand-in=medium", "--time-limit=60000", "--json"]
    bot = ["--seats=mine,hard,medium,easy", f"--bot=mine={sys.executable} bot.py"]

    def simulate(*args: str) -> Any:
        return json.loads(subprocess.check_output([binary, "simulate", *args]))

    assert simulate(*bot, *flags, f"--ticks={env.tick}")["checksum"] == env.checksum
    Path("state.json").write_text(env.save_state())
    assert simulate("--resume=state.json", f"--ticks={env.tick}", "--json")["tick"] == env.tick

    seen, *_ = env.step({})
    simulate(*bot, *flags, f"--ticks={env.tick + 1}")
    sent = json.loads(Path("seen.json").read_text())["features"]
    assert np.array_equal(np.float32(sent), seen["seat_0"])


def test_an_illegal_action_is_refused_and_changes_nothing() -> None:
    env = parallel_env()
    env.reset(1)
    env.step({"seat_0": 2})
    twin = pickle.loads(pickle.dumps(env))
    *_, infos = env.step({"seat_0": 22, "seat_1": -1})
    twin.step({})
    assert env.checksum == twin.checksum
    assert [info["status"] for info in infos.values()] == [422, 422, 200, 200]
    assert infos["seat_0"]["reason"] == "22 is none of the 22 candidates"


def test_a_held_ball_leaves_eleven_throws() -> None:
    env = parallel_env("agent,hard,hard,hard")
    seen, infos = env.reset(5)
    assert env.trajectories("seat_0") == []
    while not (row := dict(zip(FEATURE_NAMES, seen["seat_0"], strict=True)))["holding"]:
        stop = np.clip(round((row["ball0_y"] - row["ball0_x"] + 0.3) / 0.06), 0, 10)
        seen, _, _, _, infos = env.step({"seat_0": 11 + stop})
    assert infos["seat_0"]["action_mask"].tolist() == [1] * 11 + [0] * 11
    assert [len(path) >= 2 for path in env.trajectories("seat_0")] == [True] * 11


def test_the_picture_shows_kings_and_the_ball() -> None:
    env = parallel_env("agent,hard,empty,hard", render_mode="rgb_array", render_size=200)
    env.reset(0)
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((200, 200, 3), np.uint8)
    ground = picture[100, 50]
    kings = [picture[10, 10], picture[10, 190], picture[190, 190], picture[190, 10]]
    assert [(king != ground).any() for king in kings] == [True, True, False, True]
    assert picture[100, 100].tolist() == [0xFF, 0x7A, 0x24]
    env.step({})
    assert (env.render()[100, 100] == ground).all()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"seats": "agent,hard"}, "4 corners"),
        ({"seats": "hard,hard,hard,hard"}, "agent"),
        ({"seats": "agent,herd,hard,hard"}, "herd"),
        ({"seats": "agent,empty,empty,empty"}, "two"),
        ({"ticks_per_step": 0}, "ticks_per_step"),
        ({"ball_speed": "warp"}, "warp"),
        ({"balls": 3}, "balls"),
        ({"render_mode": "ansi"}, "rgb_array"),
        ({"max_cycles": 0}, "max_cycles"),
        ({"shaping": {"luck": 1}}, "`luck`, expected one of `save`"),
        ({"shaping": {"save": float("nan")}}, "save must be"),
    ],
)
def test_a_bad_setup_is_explained(setup: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        parallel_env(**setup)


def test_stepping_needs_a_round_and_known_agents() -> None:
    env = parallel_env("agent,hard,hard,hard")
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})
    env.reset()
    with pytest.raises(KeyError, match="seat_1"):
        env.step({"seat_1": 0})


@pytest.mark.parametrize("charge", [False, True])
def test_a_charged_throw_blazes_and_a_plain_one_does_not(charge: bool) -> None:
    env = parallel_env("agent,empty,easy,empty", mode="siege", balls=1, charge=charge)
    seen, _ = env.reset(1)
    throws = []
    while env.agents:
        was_holding = seen["seat_0"][FEATURE_NAMES.index("holding")]
        seen, *_ = env.step({"seat_0": 5 if was_holding else 16})
        row = dict(zip(SIEGE_FEATURE_NAMES, seen["seat_0"], strict=True))
        if was_holding and not row["holding"]:
            throws.append(bool(row["ball0_blazing"]))
    assert set(throws) == {charge}


def test_siege_takes_a_tuning_and_draws_its_arena() -> None:
    env = parallel_env(mode="siege", arena="pillars", tuning="siege.walls = [0, 21, 21, 21]")
    seen, _ = env.reset(1)
    assert seen["seat_0"][FEATURE_NAMES.index("corner0_bricks")] == 0
    assert (env.render()[105, 250] != parallel_env(mode="siege").render()[105, 250]).all()
    with pytest.raises(ValueError, match="`speed`"):
        parallel_env(tuning="speed = 1")
    with pytest.raises(ValueError, match="siege"):
        parallel_env(arena="pillars")


def test_an_arena_is_a_name_a_file_or_a_code() -> None:
    fixtures = Path(__file__).parents[1] / "fixtures"
    file, code = fixtures / "arena-v1.toml", (fixtures / "arena-code-v1.txt").read_text()

    def options(arena: str | Path) -> Any:
        env = parallel_env(mode="siege", arena=arena)
        env.reset(1)
        assert env.feature_names == SIEGE_FEATURE_NAMES
        return json.loads(env.save_state())["state"]["setup"]["options"]

    assert options(file) == options(file.read_text()) == options(f"https://a.example/#arena={code}")
    assert options(code)["variants"] == ["tinder", "plunder"]
    assert options("cloister")["arena"]["piece"][0]["size"] == [100, 14]
    with pytest.raises(ValueError, match="piece 1, a stone, needs a radius"):
        options(file.read_text().replace("radius = 14", "radius = 400"))


def test_extra_features_follow_the_usual_ones_and_show_runes() -> None:
    plain, extra = (
        parallel_env(mode="siege", arena="crypt", runes=True, extra_features=on)
        for on in (False, True)
    )
    assert len(SIEGE_FEATURE_NAMES) == 78
    assert extra.feature_names == SIEGE_FEATURE_NAMES + EXTRA_FEATURE_NAMES
    plain.reset(2)
    extra.reset(2)
    most = np.zeros(len(EXTRA_FEATURE_NAMES))
    for _ in range(200):
        usual, seen = (
            env.step(dict.fromkeys(env.agents, 5))[0]["seat_0"] for env in (plain, extra)
        )
        assert (seen[:78] == usual).all()
        most = np.maximum(most, seen[78:])
    assert all(most[EXTRA_FEATURE_NAMES.index(name)] > 0 for name in ("rune0_x", "ball0_arrives"))
