"""The connections that `online-wire` tries, and their targets."""

from dataclasses import dataclass, field

from wire import Trouble, Uplink

HOST, LAST_GUEST, SERVER = 0, 3, 4
#: Firewall rules, in the words of nftables.
ALL_UDP, UDP_PATH = "meta l4proto udp", "meta l4proto udp @th,64,8 >= 0xc0"


@dataclass(frozen=True)
class Row:
    """One connection. The first four machines play, and the last of those may be the poor one."""

    label: str
    everyone: Trouble
    #: The least share of full speed, and the longest stall in milliseconds.
    speed: float | None = None
    stall_ms: int | None = None
    own: dict[int, Trouble] = field(default_factory=dict)
    uplinks: dict[int, Uplink] = field(default_factory=dict)
    drop: str = ""
    #: Only the other three are measured, and the last guest may be dropped.
    excuses_last_guest: bool = False
    #: The last guest's process stops for the first of these times, once in every second one.
    freeze: tuple[float, float] | None = None
    spectators: int = 0
    has_baseline: bool = False
    has_browser: bool = False
    has_server: bool = False


def poor_guest(label: str, own: Trouble, freeze: tuple[float, float] | None = None) -> Row:
    label = f"60 ms; one player {label}: the other three"
    troubles = {LAST_GUEST: own}
    return Row(label, NEAR, 0.95, 1000, troubles, excuses_last_guest=True, freeze=freeze)


def relayed(loss: float) -> Row:
    # Every packet crosses the wire twice.
    label = f"Over the relay, 60 ms, {loss:.0%}"
    return Row(label, Trouble(0.03, loss=loss / 2), drop=ALL_UDP, has_server=True)


NEAR = Trouble(0.06)
WIFI, POOR_WIFI = Trouble(0.06, loss=0.03), Trouble(0.1, loss=0.05)
FAR, WORST = Trouble(0.25, loss=0.05), Trouble(0.3, loss=0.1)
ROUGH = Trouble(0.06, jitter=0.03, bursts=(0.03, 0.04), blackout=(0.3, 4))

#: These run by default.
MAIN_ROWS = {
    "60": Row("60 ms, 3%", WIFI, 0.99, 150, has_baseline=True),
    "100": Row("100 ms, 5%", POOR_WIFI, 0.99, 150, has_baseline=True),
    "250": Row("250 ms, 5%", FAR, 0.98, has_baseline=True),
    "300": Row("300 ms, 10%", WORST, 0.95, has_baseline=True),
    "rough": Row("60 ms, 30 ms of jitter, 3% in bursts, 300 ms blackout every 4 s", ROUGH, 0.99),
    "flaps": poor_guest("is cut off 2 s in every 4", Trouble(blackout=(2, 4))),
    "freezes": poor_guest("freezes 3 s in every 4", Trouble(), freeze=(3, 4)),
    "loses": poor_guest("loses 30%", Trouble(loss=0.3)),
    "thin": Row(
        "60 ms; the host uploads 384 kbit/s, with four spectators",
        NEAR,
        0.97,
        uplinks={HOST: Uplink(384)},
        spectators=4,
    ),
    "browser": Row("One player in a browser, 60 ms, 3%", WIFI, 0.99, 150, has_browser=True),
    "relay": relayed(0.03),
}

OTHER_ROWS = {
    "clean": Row("No trouble", Trouble()),
    "webrtc-100": Row("WebRTC alone, 100 ms, 5%", POOR_WIFI, 0.99, 150, drop=UDP_PATH),
    "webrtc-250": Row("WebRTC alone, 250 ms, 5%", FAR, 0.98, drop=UDP_PATH),
    "webrtc-300": Row("WebRTC alone, 300 ms, 10%", WORST, 0.95, drop=UDP_PATH),
    "webrtc-rough": Row(
        "WebRTC alone, with jitter, bursts and blackouts", ROUGH, 0.99, drop=UDP_PATH
    ),
    "browser-250": Row("One player in a browser, 250 ms, 5%", FAR, 0.98, has_browser=True),
    "relay-clean": relayed(0),
    "scans": Row(
        "40 ms; one player's Wi-Fi holds packets 150 ms in every 2 s",
        Trouble(0.04),
        own={LAST_GUEST: Trouble(holdup=(0.15, 2))},
    ),
    "mobile": Row(
        "40 ms; one player on mobile data: 60 ms more, 80 ms of jitter, 1%",
        Trouble(0.04),
        own={LAST_GUEST: Trouble(0.06, jitter=0.08, loss=0.01)},
    ),
    "overseas": Row(
        "20 ms; one player 330 ms further, with 1%",
        Trouble(0.02),
        own={LAST_GUEST: Trouble(0.33, loss=0.01)},
    ),
    "satellite": Row(
        "40 ms; one player 600 ms further: the other three",
        Trouble(0.04),
        own={LAST_GUEST: Trouble(0.6)},
        excuses_last_guest=True,
    ),
    "bloated": Row(
        "60 ms; one guest uploads 128 kbit/s through a 2 s buffer",
        NEAR,
        uplinks={LAST_GUEST: Uplink(128, 2)},
    ),
    "crowd": Row(
        "60 ms; the host uploads 256 kbit/s, with sixteen spectators",
        NEAR,
        uplinks={HOST: Uplink(256)},
        spectators=16,
    ),
}

ROWS = MAIN_ROWS | OTHER_ROWS
