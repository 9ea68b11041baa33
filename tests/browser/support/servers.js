// Other people's servers, and firewalls, inside the tests' private network.

import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "node:tls";

import { until } from "./log.js";
import { LAN_ADDRESS, scratchFolder } from "./native.js";

const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));

async function listening(test, port, program, args) {
  const child = spawn(program, args, { cwd: scratchFolder(), stdio: "ignore" });
  test.after(() => child.kill("SIGKILL"));
  await until(`port ${port}`, () => execFileSync("ss", ["-Htuln", `sport = :${port}`]).length > 0);
  return `${LAN_ADDRESS}:${port}`;
}

/** Starts a Nostr relay, and returns its address. */
export async function nostrRelay(test, implementation, port) {
  const args = [join(PROJECT, "tests/nostr/relay.py"), implementation, String(port)];
  return `ws://${await listening(test, port, join(PROJECT, "target/tools/nostr/bin/python"), args)}`;
}

/** Starts coturn, which relays from ports 61000 to 61099, and returns its address with a login. */
export async function turnServer(test) {
  const args = `-n --no-cli --no-tls --no-dtls --no-tcp --listening-ip ${LAN_ADDRESS} --relay-threads 1 --min-port 61000
    --max-port 61099 --lt-cred-mech --realm test --user ann:secret --log-file stdout --pidfile pid --db db`;
  return `turn:ann:secret@${await listening(test, 3478, "turnserver", args.split(/\s+/))}`;
}

/** Returns the address of a STUN server that never answers. */
export async function silentStun(test) {
  const socket = createSocket("udp4");
  await once(socket.bind(0, LAN_ADDRESS), "listening");
  test.after(() => socket.close());
  return `stun:${LAN_ADDRESS}:${socket.address().port}`;
}

/** Drops the UDP packets that an nftables `condition` picks, until the test ends. */
export function dropUdp(test, condition = "") {
  const rule = `meta l4proto udp ${condition} drop`;
  execFileSync("nft", [`table inet firewall { chain in { type filter hook input priority 0; ${rule}; }; }`]);
  test.after(() => execFileSync("nft", ["delete table inet firewall"]));
}

/** Puts TLS and the path /play/ in front of `server`. Returns the page's address, and the authority's file. */
export async function httpsProxy(test, server) {
  const cwd = scratchFolder();
  const make = (name, extra) => {
    const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem`;
    execFileSync("openssl", [...args.split(" "), ...extra], { cwd, stdio: "ignore" });
  };
  make("authority", []);
  const names = ["-addext", `subjectAltName=IP:${LAN_ADDRESS}`, "-addext", "basicConstraints=CA:FALSE"];
  make("proxy", ["-CA", "authority.pem", "-CAkey", "authority.key", ...names]);
  const [key, cert] = ["proxy.key", "proxy.pem"].map((name) => readFileSync(join(cwd, name)));
  const proxy = createServer({ key, cert }, (client) => {
    const behind = connect(Number(server.split(":")[1]), LAN_ADDRESS);
    client.on("data", (bytes) => behind.write(bytes.toString("latin1").replace(/^GET \/play\//, "GET /"), "latin1"));
    behind.pipe(client);
    for (const end of [client, behind]) {
      end.setNoDelay().on("error", () => end.destroy());
      end.on("close", () => [client, behind].forEach((socket) => socket.end()));
      test.after(() => end.destroy());
    }
  });
  await once(proxy.listen(0, LAN_ADDRESS), "listening");
  test.after(() => proxy.close());
  return { page: `https://${LAN_ADDRESS}:${proxy.address().port}/play/`, authority: join(cwd, "authority.pem") };
}
