"""A bad network beneath real processes.

Each machine is a network namespace, and a thread here carries their Ethernet frames, so the trouble
reaches WebRTC, TCP and everything else. It needs no `netem`.
"""

import array
import fcntl
import heapq
import itertools
import random
import select
import socket
import struct
import subprocess
import threading
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass

ETH_P_ALL, SIOCETHTOOL, ETHTOOL_STXCSUM = 3, 0x8946, 0x17
ETHERNET_HEADER_BYTES = 14


@dataclass(frozen=True)
class Trouble:
    """What happens to each packet on its way. Times are in seconds."""

    round_trip: float = 0
    #: Up to this much more delay each way, which also reorders packets.
    jitter: float = 0
    loss: float = 0
    #: Bursts of total loss, at random on each path: their share of the time, and their mean length.
    bursts: tuple[float, float] | None = None
    #: Nothing passes for the first of these times, once in every second one.
    blackout: tuple[float, float] | None = None
    #: As a blackout, but the packets wait, as they do while Wi-Fi scans.
    holdup: tuple[float, float] | None = None


@dataclass(frozen=True)
class Uplink:
    """A thin line out of one machine."""

    kbits: int
    #: A packet that would wait longer than this is dropped.
    buffer_seconds: float = 0.25


def time_left(spell: tuple[float, float] | None, now: float) -> float:
    """How much is left of a recurring spell. Each period ends with one."""
    if spell is None:
        return 0
    length, period = spell
    left = period - now % period
    return left if left <= length else 0


class Wire:
    """A switch for machines at 10.77.0.1 and up, numbered from 0. It is clean until `spoil`."""

    def __init__(self, stack: ExitStack, seed: int) -> None:
        self.stack = stack
        self.dice = random.Random(seed)
        self.cables: list[socket.socket] = []
        self.bytes_sent: Counter[int] = Counter()
        #: The most by which this machine's own load has delayed a frame.
        self.worst_lateness = 0.0
        self.spoil(Trouble(), {}, {})

    def spoil(self, everyone: Trouble, own: dict[int, Trouble], uplinks: dict[int, Uplink]) -> None:
        """Starts the trouble. A machine's `own` comes on top, for all that it sends or receives."""
        self.spoiled_at = time.monotonic()
        self.free_at: defaultdict[int, float] = defaultdict(float)
        self.burst: dict[tuple[int, int], tuple[float, float]] = {}
        self.everyone, self.own, self.uplinks = everyone, own, uplinks

    def add_machine(self, drop: str = "") -> list[str]:
        """The command prefix for a new machine, whose firewall drops what matches `drop`."""
        number = len(self.cables) + 1
        keep = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
        keeper = subprocess.Popen(keep, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.stack.enter_context(keeper)
        assert keeper.stdout is not None
        keeper.stdout.readline()
        # Without `arp off`, this machine would answer for an address that it has too.
        subprocess.run(
            f"ip link add far{number} up arp off type veth peer name eth0".split(), check=True
        )
        cable = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(ETH_P_ALL))
        cable.bind((f"far{number}", ETH_P_ALL))
        # A frame that is copied by hand needs its checksum filled in.
        offload_off = array.array("I", [ETHTOOL_STXCSUM, 0])
        request = struct.pack("16sP16x", b"eth0", offload_off.buffer_info()[0])
        fcntl.ioctl(cable, SIOCETHTOOL, request)
        move = f"ip link set eth0 address 02:00:00:00:00:{number:02x} netns {keeper.pid}"
        subprocess.run(move.split(), check=True)
        prefix = ["nsenter", "--net", "--target", str(keeper.pid)]
        script = f"""ip link set lo up; ip address add 10.77.0.{number}/24 dev eth0
            ip link set eth0 up; ip route add default dev eth0"""
        if drop:
            chain = f"type filter hook input priority 0; iifname eth0 {drop} drop;"
            script += f"; nft 'table inet wall {{ chain in {{ {chain} }}; }}'"
        subprocess.run([*prefix, "sh", "-ec", script], check=True)
        self.cables.append(cable)
        return prefix

    def start(self) -> None:
        """Carries frames between the machines added so far, until the stack is closed."""
        finished = threading.Event()
        carrier = threading.Thread(target=self._carry, args=(finished,))
        carrier.start()
        self.stack.callback(carrier.join)
        self.stack.callback(finished.set)

    def _carry(self, finished: threading.Event) -> None:
        under_way: list[tuple[float, int, int, bytes]] = []
        order = itertools.count()
        machines = range(len(self.cables))
        while not finished.is_set():
            wait = max(0.001, under_way[0][0] - time.monotonic()) if under_way else 0.1
            for cable in select.select(self.cables, [], [], wait)[0]:
                frame, source = cable.recv(65536), self.cables.index(cable)
                sent_at = self._leave(source, len(frame) - ETHERNET_HEADER_BYTES)
                is_broadcast, is_arp = frame[0] & 1, frame[12:14] == b"\x08\x06"
                for target in machines if is_broadcast else [frame[5] - 1]:
                    # ARP never crosses the internet.
                    due = time.monotonic() if is_arp else self._arrival(source, target, sent_at)
                    if target != source and due is not None:
                        heapq.heappush(under_way, (due, next(order), target, frame))
            now = time.monotonic()
            while under_way and under_way[0][0] <= now:
                due, _, target, frame = heapq.heappop(under_way)
                self.worst_lateness = max(self.worst_lateness, now - due)
                self.cables[target].send(frame)

    def _leave(self, source: int, size: int) -> float | None:
        """When a packet has left its machine's uplink, unless that is too full to take it."""
        now = time.monotonic()
        self.bytes_sent[source] += size
        if (uplink := self.uplinks.get(source)) is None:
            return now
        if self.free_at[source] - now > uplink.buffer_seconds:
            return None
        self.free_at[source] = max(now, self.free_at[source]) + size * 8 / (uplink.kbits * 1000)
        return self.free_at[source]

    def _arrival(self, source: int, target: int, at: float | None) -> float | None:
        for trouble in (self.own.get(source), self.everyone, self.own.get(target)):
            if trouble is None or at is None:
                continue
            if (
                self.dice.random() < trouble.loss
                or time_left(trouble.blackout, at - self.spoiled_at)
                or (trouble.bursts and self._is_in_burst((source, target), *trouble.bursts, at))
            ):
                return None
            at += time_left(trouble.holdup, at - self.spoiled_at)
            at += trouble.round_trip / 2 + self.dice.random() * trouble.jitter
        return at

    def _is_in_burst(self, path: tuple[int, int], share: float, length: float, now: float) -> bool:
        start, end = self.burst.get(path, (now, now))
        while end <= now:
            start = end + self.dice.expovariate(share / length)
            end = start + self.dice.expovariate(1 / length)
        self.burst[path] = start, end
        return start <= now
