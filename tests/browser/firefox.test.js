import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAgree } from "./support/log.js";
import { host } from "./support/native.js";
import { Player } from "./support/player.js";

test("Firefox, Chromium and a native host play one match, with no relay", async (t) => {
  const native = await host(t, "human,remote,remote,hard", "--no-relay", "--mode", "siege");
  const players = await Promise.all([Player.arriveInFirefox(t), Player.arrive(t)]);
  await Promise.all(players.map((player) => player.open(`${native.link}&autopilot=medium`)));
  const seats = await Promise.all(players.map(async ({ log }) => (await log.waitFor("start")).seat));
  assert.deepEqual(seats.sort(), [1, 2]);

  const [firefox] = players;
  await firefox.page.keyboard.press("Escape");
  await firefox.sees(/^Network figures/);
  await firefox.screenshot("firefox");
  for (const { log } of players) await assertAgree(native.log, log, 0, 720);
});
