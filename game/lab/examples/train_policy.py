#!/usr/bin/env python3
"""Trains a policy on each kind of data, and plays them beside the random baseline.

Each policy is a small network that imitates the `hard` warlord. With --keep, the
policies are saved for policy_bot.py.
"""

import argparse
import json
import pickle
import subprocess
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import binomtest
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from bulwark import FEATURE_NAMES, parallel_env

FIRST_TEST_SEED = 2_000_000_000
GAMES_PER_SEED = 3


def read_rows(bulwark: str, kind: str, split: str, rows: int) -> pd.DataFrame:
    command = [bulwark, "dataset", "--kind", kind, "--split", split, f"--rows={rows}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        return pd.read_csv(process.stdout)


def observations(rows: pd.DataFrame) -> NDArray[np.float32]:
    return rows[FEATURE_NAMES].to_numpy(np.float32)


def train(rows: pd.DataFrame) -> Pipeline:
    network = MLPClassifier(
        (64, 64), batch_size=256, learning_rate_init=0.003, max_iter=15, random_state=0
    )
    # The number of passes is a budget, so stopping short is no surprise.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        pipeline = make_pipeline(StandardScaler(), network)
        return pipeline.fit(observations(rows), rows["action"])


def baseline(rows: pd.DataFrame) -> float:
    """The agreement of a policy that only stays where its shield is, with the button up."""
    return float((rows["action"] == (10 * rows["corner0_shield"]).round()).mean())


def seating(player: str, rival: str, seed: int, game: int) -> list[str]:
    """Each game of a seed is played from another corner."""
    return [player if seat == (seed + game) % 4 else rival for seat in range(4)]


def play(model: Pipeline, rival: str, seeds: int) -> NDArray[np.bool_]:
    """Whether the policy won, by seed and game. All games advance as one batch."""
    won = np.zeros((seeds, GAMES_PER_SEED), bool)
    games = []
    for seed, game in np.ndindex(won.shape):
        env = parallel_env(seating("agent", rival, seed, game))
        games.append(((seed, game), env, *env.reset(FIRST_TEST_SEED + seed)))
    while games:
        batch = np.stack([seen[env.agents[0]] for _, env, seen, _ in games])
        beliefs = model.predict_proba(batch)
        unfinished = []
        for (place, env, _, infos), belief in zip(games, beliefs, strict=True):
            agent = env.agents[0]
            is_legal = infos[agent]["action_mask"][model.classes_]
            action = model.classes_[(belief * is_legal).argmax()]
            seen, rewards, _, _, infos = env.step({agent: action})
            won[place] = rewards[agent] > 0
            if env.agents:
                unfinished.append((place, env, seen, infos))
        games = unfinished
    return won


def play_baseline(bulwark: str, rival: str, seeds: int) -> NDArray[np.bool_]:
    """The same games, for the built-in random player."""
    won = np.zeros((seeds, GAMES_PER_SEED), bool)
    for seed, game in np.ndindex(won.shape):
        seats = seating("random", rival, seed, game)
        flags = [f"--seats={','.join(seats)}", f"--seed={FIRST_TEST_SEED + seed}"]
        result = subprocess.check_output([bulwark, "simulate", "--json", *flags])
        won[seed, game] = seats[json.loads(result)["winner"]] == "random"
    return won


def win_rate(won: NDArray[np.bool_]) -> str:
    """With a 95% Wilson interval, widened as far as games of one seed go together."""
    rate, variance = won.mean(), won.mean(axis=1).var(ddof=1) / len(won)
    worth = rate * (1 - rate) / variance if variance else len(won)
    games = round(np.clip(worth, len(won), won.size))
    low, high = binomtest(round(rate * games), games).proportion_ci(method="wilson")
    return f"{rate:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bulwark", default="bulwark", help="the game's binary")
    parser.add_argument("--rows", type=int, default=180_000)
    parser.add_argument("--validation-rows", type=int, default=12_000)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--rivals", nargs="+", default=["easy", "medium", "hard"])
    parser.add_argument("--keep", type=Path, help="a folder for the policies")
    args = parser.parse_args()

    columns = [f"wins against three {rival}" for rival in args.rivals]
    print(f"| policy | agreement with `hard` | baseline | {' | '.join(columns)} |")
    print("|---" * (3 + len(columns)) + "|")
    for kind in ["whole", "endgame", "mixed"]:
        model = train(read_rows(args.bulwark, kind, "train", args.rows))
        unseen = read_rows(args.bulwark, kind, "validation", args.validation_rows)
        agreement = model.score(observations(unseen), unseen["action"])
        rates = [win_rate(play(model, rival, args.seeds)) for rival in args.rivals]
        print(
            f"| {kind} | {agreement:.1%} | {baseline(unseen):.1%} | {' | '.join(rates)} |",
            flush=True,
        )
        if args.keep:
            args.keep.mkdir(parents=True, exist_ok=True)
            (args.keep / f"{kind}.pickle").write_bytes(pickle.dumps(model))
    rates = [win_rate(play_baseline(args.bulwark, rival, args.seeds)) for rival in args.rivals]
    print(f"| `random` | | | {' | '.join(rates)} |")


if __name__ == "__main__":
    # The matrices are too small to gain from threads.
    with threadpool_limits(1):
        main()
