"""Runs one of two independent Nostr relays, on every address of a private network.

Usage: target/tools/nostr/bin/python tests/nostr/relay.py python|rust PORT [SECONDS_AHEAD]
The Python one keeps its database in the working folder, and can have its clock set ahead.
"""

import asyncio
import socket
import subprocess
import sys
import time
from pathlib import Path

# As strict about age as strfry is, which many public relays run.
SETTINGS = """
oldest_event: 60
storage:
  sqlalchemy.url: sqlite+aiosqlite:///nostr.sqlite3
  validators:
    - nostr_relay.validators.is_not_too_large
    - nostr_relay.validators.is_signed
    - nostr_relay.validators.is_recent
"""


def run_python(port: int, seconds_ahead: int) -> None:
    Path("relay.yaml").write_text(SETTINGS)
    tool = Path(sys.executable).with_name("nostr-relay")
    subprocess.run([tool, "-c", "relay.yaml", "alembic", "upgrade", "head"], check=True)

    import uvicorn
    from nostr_relay import validators
    from nostr_relay.web import create_app

    validators.time = lambda: time.time() + seconds_ahead
    # uvicorn listens only once the relay is ready, which is what the tests wait for.
    listener = socket.socket(socket.AF_INET6)
    listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
    listener.bind(("::", port))
    uvicorn.Server(uvicorn.Config(create_app("relay.yaml"), log_level="warning")).run([listener])


async def run_rust(port: int) -> None:
    from nostr_sdk import LocalRelayBuilder

    relay = LocalRelayBuilder().addr("::").port(port).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    implementation, port = sys.argv[1], int(sys.argv[2])
    if implementation == "python":
        run_python(port, int(sys.argv[3]) if sys.argv[3:] else 0)
    else:
        asyncio.run(run_rust(port))
