import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAgree } from "./support/log.js";
import { host, serve } from "./support/native.js";
import { PHONE, Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const ROOM = "k3x9-2mfq-7hd4-w8ab";

test("a browser without WebGL is told so", async (t) => {
  const player = await Player.arrive(t, { viewport: PHONE, flags: ["--disable-3d-apis"] });
  await player.open(await staticHost(t));
  await player.isTold(/WebGL/);
  await player.screenshot("no-webgl");
});

test("a browser without WebRTC plays over the relay", async (t) => {
  const [player, native] = [await Player.arrive(t), await host(t, "human,remote,easy,easy")];
  await player.page.evaluateOnNewDocument(() => delete window.RTCPeerConnection);
  await player.open(`${native.link}&autopilot=hard`);
  await assertAgree(native.log, player.log, 0, 120);
  assert.equal(player.log.events("route").at(-1).via, "server");
});

test("a page that cannot work says why", async (t) => {
  const player = await Player.arrive(t);
  const server = await serve(t);

  await t.test("its server has moved on to another build", async () => {
    await player.open(await staticHost(t, (response) => response.writeHead(404).end()));
    await player.isTold(/out of date[^]*Reload/);
  });

  await t.test("the download is cut off", async () => {
    await player.open(await staticHost(t, (response, bytes) => response.end(bytes.subarray(0, 1000))));
    await player.isTold(/could not be loaded/);
  });

  await t.test("it plays by older rules than the host", async () => {
    const olderRules = (response, bytes) => {
      const older = bytes.toString("latin1").replace("bulwark rules", "bulwark older");
      response.end(Buffer.from(older, "latin1"));
    };
    const { log } = await host(t, "human,remote,easy,easy");
    const { invite } = await log.waitFor("invite");
    await player.open(`${await staticHost(t, olderRules)}?join=${encodeURIComponent(invite)}`);
    await player.sees(/same version.*[Rr]eload/);
    await player.screenshot("outdated");
  });

  await t.test("the room is dead", async () => {
    await player.open(`http://${server}/?join=${ROOM}`);
    await player.sees(/Nobody is in that room/);
  });

  await t.test("the room's server is gone", async () => {
    await player.open(`http://${server}/?join=${server.replace(/\d+$/, "4099")}/${ROOM}`);
    await player.sees(/Cannot reach/);
  });

  await t.test("the link is cut short", async () => {
    await player.open(`http://${server}/?join=${ROOM.slice(0, 9)}`);
    await player.sees(/not an invite/);
  });

  await t.test("the address names no warlord", async () => {
    await player.open(`http://${server}/?AutoPilot=<b>fierce`);
    await player.sees(/mistake in "autopilot".*<b>fierce/);
  });
});
