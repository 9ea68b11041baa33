"""One run of one row of `online-wire`, which starts this file in a private network."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field

from peers import ROOT, Peer
from wire import Wire
from wire_rows import LAST_GUEST, ROWS, SERVER, Row

PLAIN_GGRS = os.environ.get("PLAIN_GGRS", str(ROOT / "target/release/examples/plain_ggrs"))
WEB_CLIENT = os.environ.get("WEB_CLIENT", str(ROOT / "target/web"))
TICKS_PER_SECOND = 120
#: Speed is measured from this long after the last player's start.
SETTLING_SECONDS = 2


@dataclass(frozen=True)
class Run:
    """What to run. With a `baseline_delay`, plain ggrs plays, at that input delay."""

    row: str
    opens_clean: bool
    seconds: float
    seed: int
    baseline_delay: int | None = None
    log_folder: str | None = None
    #: Whether a clean wire is spoilt only once the direct links are open.
    awaits_links: bool = True


@dataclass
class Result:
    """The worst of each figure among the players measured."""

    speed: float = 0
    stall_ms: int | None = None
    input_delay: int | None = None
    upload_kbits: float = 0
    wire_late_ms: float = 0
    faults: list[str] = field(default_factory=list)


def build_browser() -> None:
    """Builds what a row with a browser needs and lacks."""
    commands = [] if "WEB_CLIENT" in os.environ else ["cargo xtask web"]
    if not (ROOT / "tests/browser/node_modules").exists():
        commands.append("npm ci --prefix tests/browser --no-audit --no-fund")
    for command in commands:
        subprocess.run(command.split(), cwd=ROOT, stdout=sys.stderr, check=True)


def start_bulwark(
    stack: ExitStack,
    row: Row,
    machines: list[list[str]],
    pilot: str = "medium",
    rules: str = "--seed 7",
    ticks: int | None = None,
) -> list[Peer]:
    """The four players, who leave after so many `ticks`, then the spectators."""
    playing = f"--headless --autopilot {pilot}" + (f" --ticks {ticks}" if ticks else "")
    query = f"autopilot={pilot}" + (f"&ticks={ticks}" if ticks else "")

    def start(arguments: str, machine: int) -> Peer:
        return stack.enter_context(Peer(arguments, machines[machine]))

    flags = f"--seats human,remote,remote,remote {rules} --wins 99 {playing}"
    if row.has_server:
        start(f"serve --listen 10.77.0.{SERVER + 1}:3536", SERVER).next("serving")
        flags += f" --server 10.77.0.{SERVER + 1}:3536"
    elif row.drop:
        flags += " --no-relay"
    peers = [start(f"host {flags}", 0)]
    invite = peers[0].next("invite")["invite"]
    peers += [start(f"join {invite} {playing}", machine) for machine in (1, 2)]
    if row.has_browser:
        # The page comes from the browser's own machine, so that its download is not measured.
        page = f"10.77.0.{LAST_GUEST + 1}:8000"
        start(f"serve --listen {page} --web {WEB_CLIENT}", LAST_GUEST).next("serving")
        os.environ.setdefault("CHROMIUM", shutil.which("chromium") or "chromium")
        script = f"{ROOT}/tests/browser/support/visit.js http://{page}/?{query}&join={invite}"
        peers.append(stack.enter_context(Peer(script, machines[LAST_GUEST], program="node")))
    else:
        peers.append(start(f"join {invite} {playing}", LAST_GUEST))
    watching = range(SERVER + 1, SERVER + 1 + row.spectators)
    return peers + [start(f"watch {invite} --headless", machine) for machine in watching]


def start_baseline(stack: ExitStack, run: Run, machines: list[list[str]]) -> list[Peer]:
    addresses = " ".join(f"10.77.0.{seat + 1}:7000" for seat in range(4))
    seconds = round(run.seconds + SETTLING_SECONDS + 3)
    return [
        stack.enter_context(
            Peer(f"{seat} {run.baseline_delay} {seconds} {addresses}", machines[seat], PLAIN_GGRS)
        )
        for seat in range(4)
    ]


def await_direct_links(players: list[Peer]) -> None:
    """A match begins on the relay, if that is there first."""

    def is_linked(peer: Peer) -> bool:
        routes = {event["seat"]: event["via"] for event in peer.all("route")}
        return list(routes.values()).count("direct") >= 3

    deadline = time.monotonic() + 20
    while not all(map(is_linked, players)):
        if time.monotonic() > deadline:
            raise TimeoutError("the direct links never opened")
        time.sleep(0.05)


def keep_freezing(stack: ExitStack, peer: Peer, length: float, period: float) -> None:
    finished = threading.Event()

    def freeze() -> None:
        while not finished.wait(period - length):
            peer.process.send_signal(signal.SIGSTOP)
            finished.wait(length)
            peer.process.send_signal(signal.SIGCONT)

    threading.Thread(target=freeze, daemon=True).start()
    stack.callback(finished.set)


def speed(peer: Peer, start: float, stop: float) -> float:
    """From the last checksum before `start` to the first after `stop`, or to now if none came."""
    checksums = peer.all("checksum")
    first = ([event for event in checksums if event["at"] <= start] or peer.all("start"))[-1]
    stuck = {"at": time.monotonic(), "tick": (checksums or [first])[-1]["tick"]}
    last = next((event for event in checksums if event["at"] >= stop), stuck)
    return float((last["tick"] - first["tick"]) / TICKS_PER_SECOND / (last["at"] - first["at"]))


def find_faults(players: list[Peer], spectators: list[Peer]) -> list[str]:
    seats = {peer.all("start")[0]["seat"] for peer in players}
    checksums = defaultdict(set)
    for peer in players + spectators:
        for event in peer.all("checksum"):
            checksums[event["tick"]].add(event["checksum"])
    dropped = {event["seat"] for peer in players for event in peer.all("dropped")}
    ticks = [[event["tick"] for event in peer.all("checksum")] for peer in players]
    recently = time.monotonic() - 5
    lost = sum(all(event["at"] < recently for event in peer.all("checksum")) for peer in spectators)
    faults = {
        "the peers disagree": any(len(seen) > 1 for seen in checksums.values()),
        "a player was dropped": bool(dropped & seats),
        "a player was rewound": any(seen != sorted(set(seen)) for seen in ticks),
        f"{lost} spectators lost the match": lost > 0,
    }
    return [fault for fault, happened in faults.items() if happened]


def play(stack: ExitStack, run: Run) -> Result:
    row, wire = ROWS[run.row], Wire(stack, run.seed)
    machines = [wire.add_machine(row.drop) for _ in range(SERVER + 1 + row.spectators)]
    wire.start()
    if not run.opens_clean:
        wire.spoil(row.everyone, row.own, row.uplinks)
    is_baseline = run.baseline_delay is not None
    peers = (
        start_baseline(stack, run, machines) if is_baseline else start_bulwark(stack, row, machines)
    )
    if run.log_folder:
        stack.callback(save_logs, run, peers)
    players, spectators = peers[: 3 if row.excuses_last_guest else 4], peers[4:]
    if row.freeze and not run.opens_clean:
        keep_freezing(stack, peers[LAST_GUEST], *row.freeze)
    for peer in players:
        peer.next("start")
    if run.opens_clean:
        if run.awaits_links and not (is_baseline or row.has_server):
            await_direct_links(players[:3])
        wire.spoil(row.everyone, row.own, row.uplinks)
        if row.freeze:
            keep_freezing(stack, peers[LAST_GUEST], *row.freeze)

    time.sleep(SETTLING_SECONDS)
    start, wire.worst_lateness = time.monotonic(), 0
    wire.bytes_sent.clear()
    time.sleep(run.seconds)
    stop, upload = time.monotonic(), max(wire.bytes_sent[machine] for machine in range(4))
    time.sleep(1.5)
    result = Result(
        speed=min(speed(peer, start, stop) for peer in players),
        upload_kbits=upload * 8 / 1000 / run.seconds,
        wire_late_ms=wire.worst_lateness * 1000,
        faults=find_faults(players, spectators),
    )
    natives = players[:3] if row.has_browser else players
    for peer in [] if is_baseline else natives:
        peer.process.send_signal(signal.SIGINT)
    ends = [peer.next("end") for peer in natives]
    result.input_delay = max(end["input_delay"] for end in ends)
    stalls = [end["longest_stall_ms"] for end in ends if "longest_stall_ms" in end]
    result.stall_ms = max(stalls, default=None)
    return result


def save_logs(run: Run, peers: list[Peer]) -> None:
    name = f"{run.row}-{'clean' if run.opens_clean else 'troubled'}-{run.seed}"
    name += "" if run.baseline_delay is None else "-ggrs"
    events = [{"peer": number, **event} for number, peer in enumerate(peers) for event in peer.log]
    with open(f"{run.log_folder}/{name}.jsonl", "w") as file:
        for event in sorted(events, key=lambda event: event["at"]):
            print(
                json.dumps({**event, "at": round(event["at"] - peers[0].started_at, 3)}), file=file
            )


if __name__ == "__main__":
    try:
        with ExitStack() as stack:
            result = play(stack, Run(**json.loads(sys.argv[1])))
    except TimeoutError as error:
        result = Result(faults=[str(error)])
    print(json.dumps(asdict(result)))
