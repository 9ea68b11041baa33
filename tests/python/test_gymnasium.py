"""Bulwark-v0 and the vector environment."""

import copy
import json
import multiprocessing
import pickle
import sys
import threading
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from bulwark import BulwarkVectorEnv, parallel_env, vector_env

SETUPS: list[dict[str, Any]] = [
    {"seats": "agent,hard,hard,hard"},
    {"seats": "easy,agent,empty,agent", "shaping": {"save": 0.25, "brick_lost": -0.5}},
    {"seats": "agent,hard,hard,hard", "mode": "siege", "arena": "mill", "charge": True},
    {"seats": "agent,agent,agent,agent", "mode": "siege", "teams": True, "max_cycles": 70},
]


@pytest.mark.parametrize("mode", ["classic", "siege"])
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(mode: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    check_env(gymnasium.make("Bulwark-v0", mode=mode).unwrapped)


def test_bulwark_v0_is_one_agent_against_three_hard() -> None:
    env, twin = gymnasium.make("Bulwark-v0"), parallel_env("agent,hard,hard,hard")
    env.reset(seed=9)
    twin.reset(9)
    while twin.agents:
        seen, *rest, info = env.step(16)
        expected, *their_rest, _ = (part["seat_0"] for part in twin.step({"seat_0": 16}))
        assert np.array_equal(seen, expected) and rest == their_rest
        assert np.array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"])
    with pytest.warns(UserWarning, match="reset"):
        again, *rest, _ = env.step(16)
    assert np.array_equal(again, seen) and rest == [0, True, False]
    assert np.array_equal(env.reset()[0], twin.reset()[0]["seat_0"])
    with pytest.raises(ValueError, match="parallel_env"):
        gymnasium.make("Bulwark-v0", seats="agent,agent,hard,hard")


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("autoreset", ["NextStep", "SameStep"])
def test_each_match_is_the_parallel_environment_of_its_seed(setup: Any, autoreset: str) -> None:
    count, seed = 3, 2**32 - 2
    env = vector_env(count, threads=2, autoreset_mode=autoreset, ticks_per_step=60, **setup)
    twins = [parallel_env(keep_fallen=True, ticks_per_step=60, **setup) for _ in range(count)]
    agents = twins[0].possible_agents
    seeds, waiting = [seed + match for match in range(count)], [False] * count
    seen, infos = env.reset(seed=seed)

    def compare(ours: Any, theirs: dict[str, Any], match: int) -> None:
        assert np.array_equal(np.split(ours, count)[match], list(theirs.values()))

    def restart(match: int) -> None:
        compare(seen, twins[match].reset(seeds[match])[0], match)
        assert env.seeds[match] == seeds[match] % 2**32
        seeds[match] += count

    for match in range(count):
        restart(match)
    generator = np.random.default_rng(0)
    while min(seeds) < seed + 3 * count:
        actions = generator.integers(-1, 23, env.num_envs)
        seen, rewards, terminations, truncations, infos = env.step(actions)
        assert seen in env.observation_space
        for match, twin in enumerate(twins):
            ended = np.split(terminations | truncations, count)[match]
            if waiting[match]:
                assert not ended.any() and not np.split(rewards, count)[match].any()
                restart(match)
                waiting[match] = False
                continue
            theirs = twin.step(dict(zip(agents, np.split(actions, count)[match], strict=True)))
            compare(rewards, theirs[1], match)
            compare(truncations, theirs[3], match)
            last = infos["final_info"] if ended.any() and autoreset == "SameStep" else infos
            for key in "status", "action_mask":
                compare(last[key], {agent: info[key] for agent, info in theirs[4].items()}, match)
            has_no_more_to_do = all(info["action_mask"].sum() == 1 for info in theirs[4].values())
            assert list(ended) == [has_no_more_to_do or not twin.agents] * len(agents)
            if ended.any() and autoreset == "SameStep":
                compare(infos["final_obs"], theirs[0], match)
                restart(match)
            else:
                compare(seen, theirs[0], match)
                waiting[match] = ended.any()


def history(env: BulwarkVectorEnv, seed: int = 5) -> bytes:
    env.reset(seed=seed)
    steps = [env.step(np.arange(env.num_envs) * step % 22) for step in range(100)]
    return b"".join(part.tobytes() for step in steps for part in step[:4])


def test_threads_change_nothing() -> None:
    first, *rest = (history(vector_env(37, threads=n, ticks_per_step=120)) for n in [1, 2, 7])
    assert rest == [first, first]


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_steps_without_its_parents_threads() -> None:
    env = vector_env(8, threads=2)
    expected = history(env)
    context = multiprocessing.get_context("fork")
    child = context.Process(target=lambda: sys.exit(history(env) != expected), daemon=True)
    child.start()
    child.join(120)
    assert child.exitcode == 0


def test_other_python_threads_run_during_a_step() -> None:
    env, has_run = vector_env(64, threads=1, ticks_per_step=1200, copy=False), threading.Event()
    env.reset(seed=0)
    gate, actions = threading.Lock(), np.zeros(64, np.int64)
    gate.acquire()
    other = threading.Thread(target=lambda: gate.acquire() and has_run.set())
    interval = sys.getswitchinterval()
    # Python now never takes the GIL from this thread: only the engine can give it up.
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.release()
        for _ in range(2000):
            if not has_run.is_set():
                env.step(actions)
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)


def test_no_two_matches_share_a_seed() -> None:
    env, other = vector_env(4), vector_env(4)
    seen, _ = env.reset()
    other.reset()
    assert len(np.unique(seen, axis=0)) == 4 and env.seeds != other.seeds

    def drawn_after(seed: Any) -> set[int]:
        env.reset(seed=seed)
        env.reset()
        return set(env.seeds)

    for seed, neighbour in (10, 11), ([7, 5, None, 1], [8, 5, None, 1]):
        assert drawn_after(seed) == drawn_after(seed)
        assert len(drawn_after(seed) | drawn_after(neighbour)) == 8
    env.reset(seed=[7, 5, 3, 1])
    assert env.seeds == [7, 5, 3, 1]


def assert_same(ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    """Two infos agree in every row that has a value. Ours gives no refusal's reason in words."""
    theirs = {key: value for key, value in theirs.items() if "reason" not in key}
    assert ours.keys() == theirs.keys()
    for key in filter(lambda key: not key.startswith("_"), theirs):
        rows = theirs[f"_{key}"]
        assert np.array_equal(ours[f"_{key}"], rows)
        if key == "final_info":
            assert_same(ours[key], theirs[key])
        else:
            assert np.array_equal(ours[key][rows], np.stack(theirs[key][rows]))


@pytest.mark.parametrize("autoreset", list(AutoresetMode))
def test_it_does_what_gymnasiums_own_vector_does(autoreset: AutoresetMode) -> None:
    setup: dict[str, Any] = {"max_episode_steps": 3, "ticks_per_step": 200}
    ours = gymnasium.make_vec("Bulwark-v0", 3, autoreset_mode=autoreset, **setup)
    mode = {"autoreset_mode": autoreset}
    theirs = gymnasium.make_vec("Bulwark-v0", 3, "sync", mode, **setup)
    assert isinstance(ours, BulwarkVectorEnv) and ours.metadata == theirs.metadata

    def both(method: str, *args: Any, **keywords: Any) -> Any:
        *own, own_infos = getattr(ours, method)(*args, **copy.deepcopy(keywords))
        *expected, infos = getattr(theirs, method)(*args, **keywords)
        assert all(map(np.array_equal, own, expected))
        assert_same(own_infos, infos)
        return own

    actions, middle = np.array([3, 16, 21]), np.array([False, True, False])
    both("reset", seed=4)
    both("step", actions)
    both("reset", seed=[None, 40, None], options={"reset_mask": middle})
    both("step", actions)
    if autoreset == AutoresetMode.SAME_STEP:
        # The next episodes' seeds are each vector's own choice, so only the endings compare.
        own, expected = (env.step(actions + 99)[4] for env in (ours, theirs))
        for infos in own, expected:
            del infos["action_mask"], infos["_action_mask"]
        assert_same(own, expected)
        return
    *_, truncations = both("step", actions)
    assert np.array_equal(truncations, ~middle)
    if autoreset == AutoresetMode.DISABLED:
        with pytest.raises(RuntimeError, match="reset_mask"):
            ours.step(actions)
    both("reset", seed=70, options={"reset_mask": truncations})
    assert np.array_equal(both("step", actions)[3], middle)


def test_a_copy_of_the_vector_goes_on_alike() -> None:
    env = vector_env(3, threads=2, max_cycles=30, mode="siege")
    env.reset(seed=1)
    env.reset(seed=2, options={"state": env.save_state(0)})
    for _ in range(20):
        env.step([1, 2, 3])
    twin = pickle.loads(pickle.dumps(env))
    for _ in range(50):
        assert all(map(np.array_equal, env.step([4, 5, 6])[:4], twin.step([4, 5, 6])[:4]))
    assert np.array_equal(env.reset()[0], twin.reset()[0])


@pytest.mark.parametrize("copies", [True, False])
def test_arrays_are_shared_only_on_request(copies: bool) -> None:
    env = vector_env(2, copy=copies)
    assert np.shares_memory(env.reset()[0], env.step([0, 0])[0]) != copies


def test_every_episode_can_start_from_a_saved_state() -> None:
    source = vector_env(2)
    source.reset(seed=0)
    for _ in range(100):
        seen, *_ = source.step([5, 5])
    env = vector_env(3, max_cycles=1)
    first, _ = env.reset(seed=0, options={"state": source.save_state(1)})
    env.step([0, 0, 0])
    again, *_ = env.step([0, 0, 0])
    assert (first == seen[1]).all() and (again == seen[1]).all()
    generators = {str(json.loads(env.save_state(n))["state"]["generator"]) for n in range(3)}
    assert len(generators) == 3


@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_tools_work_on_the_vector() -> None:
    plain = gymnasium.make_vec("Bulwark-v0", 3, max_cycles=5, render_mode="rgb_array")
    assert isinstance(plain, BulwarkVectorEnv)
    env = RecordEpisodeStatistics(plain)
    env.reset(seed=0)
    for _ in range(5):
        *_, infos = env.step(env.action_space.sample())
    assert infos["episode"]["l"].tolist() == [5, 5, 5]
    assert [picture.shape for picture in env.render()] == [(500, 500, 3)] * 3


def test_a_bad_call_of_the_vector_is_explained() -> None:
    env = vector_env(2)
    with pytest.raises(RuntimeError, match="reset"):
        env.step([0, 0])
    env.reset()
    for call, cause in [
        (lambda: vector_env(0), "num_envs"),
        (lambda: vector_env(2**40), "num_envs"),
        (lambda: vector_env(2, threads=0), "threads"),
        (lambda: vector_env(2, max_episode_steps=0), "max_episode_steps"),
        (lambda: env.reset(options={"reset_mask": [True]}), "2 booleans"),
        (lambda: env.reset(seed=[1, 2, 3]), "3 seeds for 2"),
        (lambda: env.step([0]), r"shape \(1,\)"),
        (lambda: env.step([0.5, 1]), "float64"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
