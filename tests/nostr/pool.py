"""Stands in for the whole pool of public relays, with TLS, inside a private network.

Usage: target/tools/nostr/bin/python tests/nostr/pool.py PORT
Every fourth relay works, at 8 events a minute. The others are dead, silent, slow or refusing.
A client needs the pool's names in /etc/hosts, and SSL_CERT_FILE set to the pool.pem that this
writes in the working folder.
"""

import asyncio
import json
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from nostr_sdk import LocalRelayBuilder, RateLimit

POOL = Path(__file__).resolve().parents[2] / "netcode/transport/src/nostr/pool.json"
NAMES = [url.removeprefix("wss://") for url in json.loads(POOL.read_text())]
FAULTS = ["dead", "silent", "slow", "wants work", "forbidden"]
FIRST_RELAY_PORT = 7100
SLOW_SECONDS = 2


def fault_of(index: int) -> str | None:
    return None if index % 4 == 3 else FAULTS[index % len(FAULTS)]


async def pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, pause: float) -> None:
    with suppress(OSError):
        while data := await reader.read(65536):
            await asyncio.sleep(pause)
            writer.write(data)
    writer.close()


async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError, asyncio.IncompleteReadError):
        head = await reader.readuntil(b"\r\n\r\n")
        index = next(i for i, name in enumerate(NAMES) if f": {name}\r\n".encode() in head)
        fault = fault_of(index)
        if fault == "silent":
            await reader.read()
        elif fault == "forbidden" or b"user-agent:" not in head.lower():
            writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        elif fault != "dead":
            inward, outward = await asyncio.open_connection("127.0.0.1", FIRST_RELAY_PORT + index)
            outward.write(head)
            pause = SLOW_SECONDS if fault == "slow" else 0
            await asyncio.gather(pipe(reader, outward, 0), pipe(inward, writer, pause))
    writer.close()


def certify() -> ssl.SSLContext:
    names = ",".join(f"DNS:{name}" for name in NAMES)
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pool"
        f" -addext basicConstraints=CA:FALSE -addext subjectAltName={names}"
        " -keyout pool.key -out pool.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("pool.pem", "pool.key")
    return context


async def main(port: int) -> None:
    relays = []
    for index in range(len(NAMES)):
        builder = LocalRelayBuilder().addr("127.0.0.1").port(FIRST_RELAY_PORT + index)
        builder = builder.rate_limit(RateLimit(max_reqs=8, notes_per_minute=8))
        if fault_of(index) == "wants work":
            builder = builder.min_pow(28)
        relays.append(builder.build())
        await relays[-1].run()
    server = await asyncio.start_server(answer, "0.0.0.0", port, ssl=certify())
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
