#!/usr/bin/env python3
"""Spreads a league over the nodes of a Ray cluster, and merges its shards.

    python ray_league.py --local-nodes 2 --check -- \\
        --entrants champion,hard,medium,easy,random --matches 4000

Without --local-nodes it joins a running cluster. Each node needs the game, and any
bots, at the same paths.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"

import ray
from ray.cluster_utils import Cluster


def league(bulwark: str, flags: list[str]) -> str:
    """The report. A spoiled league has one too, though its exit status is 1."""
    done = subprocess.run([bulwark, "league", *flags], stdout=subprocess.PIPE, text=True)
    if not done.stdout:
        raise RuntimeError(f"the league failed with status {done.returncode}")
    return done.stdout


def play_shard(bulwark: str, flags: list[str], shard: str) -> tuple[str, str]:
    """The node that played the shard, and its saved results."""
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "shard.json")
        league(bulwark, [*flags, "--shard", shard, "--threads", "1", "--save", str(saved)])
        return ray.get_runtime_context().get_node_id(), saved.read_text()


def spread(bulwark: str, flags: list[str], shards: int, saved: Path) -> None:
    task = ray.remote(play_shard).options(num_cpus=1, scheduling_strategy="SPREAD")
    parts = range(1, shards + 1)
    played = ray.get([task.remote(bulwark, flags, f"{part}/{shards}") for part in parts])
    for node, count in Counter(node for node, _ in played).items():
        print(f"Node {node[:8]} played {count} shards.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{part}.json") for part in parts]
        for file, (_, results) in zip(files, played, strict=True):
            file.write_text(results)
        print(league(bulwark, ["--merge", *map(str, files), "--save", str(saved)]), end="")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--bulwark", default="bulwark", help="the game's binary")
    parser.add_argument("--local-nodes", type=int, help="start so many nodes here")
    parser.add_argument("--shards", type=int, default=8)
    parser.add_argument("--save", type=Path, help="keep the merged results")
    parser.add_argument("--check", action="store_true", help="compare with one process")
    parser.add_argument("flags", nargs="+", help="the league's flags, after --")
    args = parser.parse_args()

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        address = "auto"
        if args.local_nodes:
            cluster = Cluster()
            stack.callback(cluster.shutdown)
            for _ in range(args.local_nodes):
                cluster.add_node(num_cpus=1, include_dashboard=False)
            address = cluster.address
        stack.enter_context(ray.init(address=address))
        merged = args.save or folder / "merged.json"
        spread(args.bulwark, args.flags, args.shards, merged)
        if args.check:
            league(args.bulwark, [*args.flags, "--save", str(folder / "whole.json")])
            if merged.read_bytes() != (folder / "whole.json").read_bytes():
                raise SystemExit("One process gives another result.")
            print("One process gives the same result, byte for byte.")


if __name__ == "__main__":
    main()
