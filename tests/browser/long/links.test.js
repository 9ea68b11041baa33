// A browser's direct links. matchbox's own server has neither STUN nor a relay to fall back on.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";

import { assertAgree, until } from "../support/log.js";
import { LAN_ADDRESS, start } from "../support/native.js";
import { Player } from "../support/player.js";
import { staticHost } from "../support/static-host.js";

const SILENT_STUN = "stun:10.77.0.9:3478";

async function plainServer(t, port) {
  const address = `${LAN_ADDRESS}:${port}`;
  const server = spawn("matchbox_server", [address], { stdio: "ignore" });
  t.after(() => server.kill());
  await until("matchbox_server", () => fetch(`http://${address}/health`).catch(() => undefined));
  return address;
}

/** A browser that lists the connections that its page makes. */
async function watchedPlayer(t) {
  const player = await Player.arrive(t);
  await player.page.evaluateOnNewDocument(() => {
    const connections = [];
    Object.assign(globalThis, {
      connections,
      RTCPeerConnection: class extends RTCPeerConnection {
        constructor(configuration) {
          super(configuration);
          connections.push(this);
        }
      },
    });
  });
  return player;
}

const states = (player) => player.page.evaluate("connections.map((connection) => connection.signalingState)");

test("a silent STUN server holds up no link, and a dropped link's connection is closed", async (t) => {
  const [page, server] = [await staticHost(t), await plainServer(t, 4200)];
  const flags = "--seats human,remote,easy,easy --headless --json --autopilot hard --wins 20".split(" ");
  const native = start(t, "host", ...flags, "--server", server, "--ice", SILENT_STUN);
  const player = await watchedPlayer(t);
  await player.open(`${page}?join=${(await native.log.waitFor("invite")).invite}`);
  await assertAgree(native.log, player.log, 0, 120);
  assert.deepEqual(await player.page.evaluate("connections.at(-1).getConfiguration().iceServers[0].urls"), [SILENT_STUN]);
  assert.equal((await states(player)).at(-1), "stable");

  await native.stop();
  await until("every connection closed", async () => (await states(player)).every((state) => state === "closed"));
});

test("two browsers on a LAN link with no STUN", async (t) => {
  const [page, server] = [await staticHost(t), await plainServer(t, 4201)];
  const [first, second] = [await watchedPlayer(t), await watchedPlayer(t)];
  await first.open(`${page}?server=${server}&autopilot=hard`);
  await first.press("Host online");
  await first.press("Host");
  await second.open(`${page}?join=${(await first.log.waitFor("invite")).invite}`);
  await second.press("Ready");
  await first.press("Start");
  await assertAgree(first.log, second.log, 0, 120);
  assert.deepEqual(await second.page.evaluate("connections.at(-1).getConfiguration().iceServers"), []);
  assert.match(await second.page.evaluate("connections.at(-1).localDescription.sdp"), /\.local \d+ typ host/);
});
