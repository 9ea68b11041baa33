import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAgree } from "./support/log.js";
import { host, startInWindow } from "./support/native.js";
import { Player } from "./support/player.js";

test("a window, a browser and a headless peer play one match", async (t) => {
  const headless = await host(t, "human,remote,remote,hard");
  const window = await startInWindow(t, "join", headless.link, "--json", "--autopilot", "medium");
  const player = await Player.arrive(t);
  await player.open(headless.link);
  const seats = [headless.log, window.log, player.log].map(async (log) => (await log.waitFor("start")).seat);
  assert.deepEqual((await Promise.all(seats)).sort(), [0, 1, 2]);
  await player.page.keyboard.down("KeyA");
  for (const log of [window.log, player.log]) await assertAgree(headless.log, log, 0, 960);
});
