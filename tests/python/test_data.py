import json
import subprocess
import sys

import numpy as np
import pandas as pd
from conftest import ROOT

from bulwark import FEATURE_NAMES

EXAMPLES = ROOT / "game/lab/examples"
FIXTURES = ROOT / "tests/fixtures"


def test_pandas_and_numpy_read_a_data_set(binary: str) -> None:
    subprocess.run([binary, "dataset", "--rows=3000", "--out=rows.csv"], check=True)
    rows = pd.read_csv("rows.csv")
    assert np.allclose(np.loadtxt("rows.csv", delimiter=",", skiprows=1), rows)
    assert len(rows) == 3000
    assert list(rows.columns[4 : 4 + len(FEATURE_NAMES)]) == FEATURE_NAMES
    legal = rows.filter(like="legal").to_numpy()
    assert legal[rows.index, rows["action"]].all()
    assert (legal.sum(axis=1) == np.where(rows["holding"], 11, 22)).all()
    assert set(rows["holding"]) == set(rows["outcome"]) == {0, 1}


def test_version_1_files_have_todays_columns(binary: str) -> None:
    tournament = ["tournament", "--seats=easy,easy,easy,easy", "--matches=1"]
    subprocess.run([binary, *tournament, "--csv=matches-v1.csv"], check=True)
    subprocess.run([binary, "dataset", "--rows=1", "--out=dataset-v1.csv"], check=True)
    for name in ["matches-v1.csv", "dataset-v1.csv"]:
        assert list(pd.read_csv(name)) == list(pd.read_csv(FIXTURES / name))


def test_the_worked_example_runs_and_its_policy_plays_as_a_bot(binary: str) -> None:
    small = ["--rows=3000", "--validation-rows=500", "--seeds=2", "--rivals=hard", "--keep=."]
    command = [sys.executable, EXAMPLES / "train_policy.py", f"--bulwark={binary}", *small]
    table = subprocess.check_output(command, text=True).splitlines()[2:]
    assert [row.split()[1] for row in table] == ["whole", "endgame", "mixed", "`random`"]
    assert all(row.count(" to ") == 1 for row in table)

    bot = f"'{sys.executable}' '{EXAMPLES / 'policy_bot.py'}' whole.pickle"
    patient = ["--start-limit=120000", "--time-limit=60000"]
    check = subprocess.check_output([binary, "bot", "check", "--json", *patient, bot])
    assert json.loads(check)["passed"]
