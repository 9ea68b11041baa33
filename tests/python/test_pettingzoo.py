"""What PettingZoo's users expect beyond stepping: state, limits, wrappers and a window."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import supersuit
from pettingzoo.test import api_test, parallel_api_test, seed_test, state_test

import bulwark
from bulwark import BulwarkEnv, parallel_env

both_modes = pytest.mark.parametrize("mode", ["classic", "siege"])


def play(env: BulwarkEnv, steps: int) -> str:
    for step in range(steps):
        env.step(dict.fromkeys(env.agents, step % 11))
    return env.checksum


@both_modes
@pytest.mark.filterwarnings("error")
def test_the_state_is_what_all_four_corners_see(mode: Any) -> None:
    state_test(bulwark.env(mode=mode), parallel_env(mode=mode))
    env = parallel_env("hard,agent,hard,agent", mode=mode)
    env.reset(1)
    play(env, 50)
    seen, *_ = env.step({})
    assert np.array_equal(env.state().reshape(4, -1)[[1, 3]], list(seen.values()))


def test_pettingzoo_accepts_the_agents_in_turns() -> None:
    api_test(bulwark.env(ticks_per_step=60), num_cycles=500)
    seed_test(bulwark.raw_env)


def test_copies_with_neighbouring_seeds_share_no_episode() -> None:
    env, serves = parallel_env(), set()
    for seed in range(4):
        for given in seed, None, None:
            env.reset(given)
            serves.add(env.checksum)
    assert len(serves) == 12


def test_max_cycles_truncates() -> None:
    env = parallel_env(max_cycles=3)
    for _ in range(2):
        env.reset(0)
        play(env, 2)
        _, rewards, terminations, truncations, _ = env.step({})
        assert list(truncations.values()) == [True] * 4
        assert not any(terminations.values()) and not any(rewards.values()) and not env.agents


@pytest.mark.parametrize("seats", ["agent,agent,agent,agent", "agent,hard,hard,agent"])
def test_the_fallen_are_kept_until_the_round_ends_and_lose_once(seats: str) -> None:
    env, plain = parallel_env(seats, keep_fallen=True), parallel_env(seats)
    env.reset(2)
    plain.reset(2)
    steps_with_a_fallen = 0
    while env.agents:
        assert env.agents == env.possible_agents
        expected = plain.step(dict.fromkeys(plain.agents, 5))[1] if plain.agents else {}
        _, rewards, terminations, _, infos = env.step(dict.fromkeys(env.agents, 5))
        assert rewards == dict.fromkeys(env.possible_agents, 0) | expected
        assert all(info["action_mask"].any() and info["status"] == 200 for info in infos.values())
        steps_with_a_fallen += plain.agents != env.agents
    assert steps_with_a_fallen > 10 and all(terminations.values())
    assert "match_over" in json.loads(env.save_state())["state"]["arena"]["phase"]
    parallel_api_test(parallel_env(seats, keep_fallen=True, max_cycles=2000), num_cycles=3000)


@both_modes
@pytest.mark.parametrize("keep_fallen", [True, False])
def test_supersuits_vector_outlives_fallen_kings(mode: Any, keep_fallen: bool) -> None:
    env = parallel_env(mode=mode, keep_fallen=keep_fallen, ticks_per_step=120)
    env = env if keep_fallen else supersuit.black_death_v3(env)
    vector = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(env), 2)
    vector.reset(seed=0)
    rewards, endings = [], 0
    while endings < 16:
        seen, reward, ended, _, _ = vector.step(np.full(8, 3))
        assert len(seen) == 8
        rewards.extend(reward)
        endings += ended.sum()
    assert rewards.count(1) >= 4 and rewards.count(-1) >= 12


def test_copies_of_a_new_environment_play_different_matches() -> None:
    pickled = pickle.dumps(parallel_env())
    copies = [pickle.loads(pickled) for _ in range(3)]
    for env in copies:
        env.reset()
    assert len({env.checksum for env in copies}) == 3


@both_modes
def test_a_saved_state_goes_on_exactly_or_from_a_new_seed(mode: Any) -> None:
    env, other = (parallel_env("agent,hard,agent,easy", mode=mode) for _ in range(2))
    env.reset(4)
    play(env, 100)
    saved = {"state": env.save_state()}
    other.reset(options=saved)
    assert play(other, 100) == play(env, 100)
    futures = []
    for seed in [1, 2, 1]:
        other.reset(seed, saved)
        futures.append(play(other, 100))
    assert futures[0] == futures[2] != futures[1]


def test_agents_take_over_a_state_of_the_game_for_one_round(binary: str) -> None:
    simulate = [binary, "simulate", "--seats=hard,easy,easy,empty", "--seed=1", "--wins=3"]
    subprocess.run([*simulate, "--ticks=100", "--save-state=early.json"], check=True)
    subprocess.run([*simulate, "--save-state=over.json"], check=True)
    env = parallel_env("agent,agent,agent,empty", ticks_per_step=120)
    env.reset(options={"state": Path("early.json")})
    assert env.tick == 360
    rewards: dict[str, float] = {}
    while env.agents:
        rewards |= env.step({})[1]
    assert sorted(rewards.values()) == [-1, -1, 1]

    for refusing, state, cause in [
        (env, Path("over.json"), "round is over"),
        (env, Path("early.json").read_text()[:300], "cut"),
        (env, "early.json", "JSON"),
        (env, Path("/dev/zero"), "large"),
        (parallel_env(), Path("early.json"), "seats does not fit"),
        (parallel_env(mode="siege"), Path("early.json"), "of classic"),
    ]:
        with pytest.raises(ValueError, match=cause):
            refusing.reset(options={"state": state})


@pytest.mark.parametrize(
    ("name", "statistic"),
    [
        ("save", "saves"),
        ("catch", "catches"),
        ("brick_broken", "bricks_broken"),
        ("king_felled", "kings_felled"),
    ],
)
def test_shaping_pays_for_what_the_engine_counts(name: str, statistic: str) -> None:
    env = parallel_env(mode="siege", ticks_per_step=30, shaping={name: 10})
    env.reset(3)
    generator, returns = np.random.default_rng(0), np.zeros(4)
    while env.agents:
        returns += list(env.step({a: generator.integers(22) for a in env.agents})[1].values())
    corners = json.loads(env.save_state())["state"]["arena"]["corners"]
    expected = [
        10 * each["statistics"][statistic] + (1 if each["alive"] else -1) for each in corners
    ]
    assert returns.tolist() == expected and max(expected) > 1


def test_shaping_charges_for_losses_but_not_for_the_clocks() -> None:
    def total(tuning: str) -> float:
        shaping = {"brick_lost": -1, "king_lost": -100}
        env = parallel_env("agent,hard,hard,hard", tuning=tuning, shaping=shaping)
        env.reset(1)
        rewards = []
        while env.agents:
            rewards.append(env.step({"seat_0": 0})[1]["seat_0"])
        return sum(rewards)

    assert -122 <= total("") < -101
    assert total("crumble_from_ticks = 1\ncrumble_every_ticks = 1") == -101


WATCHER = """
import subprocess, sys, bulwark
env = bulwark.parallel_env(render_mode="human", render_size=200, ticks_per_step=1)
twin = bulwark.parallel_env(render_mode="rgb_array", render_size=200, ticks_per_step=1)
for each in env, twin:
    each.reset(0)
    for _ in range(20):
        each.step({})
def screen():
    return subprocess.check_output("xwd -silent -root | xwdtopnm | pamdepth 255", shell=True)
assert screen().endswith(twin.render().tobytes())
assert env.render() is None
env.close()
assert not screen().endswith(twin.render().tobytes())
"""


def test_the_human_mode_shows_each_step_in_a_window() -> None:
    command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 200x200x24"]
    software = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    subprocess.run([*command, sys.executable, "-c", WATCHER], check=True, env=os.environ | software)
