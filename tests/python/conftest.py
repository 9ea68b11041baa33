import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def binary(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> str:
    """The game, with a scratch folder as its home and working folder."""
    path = Path(os.environ.get("BULWARK", ROOT / "target/debug/bulwark")).absolute()
    monkeypatch.setenv("BULWARK_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return str(path)
