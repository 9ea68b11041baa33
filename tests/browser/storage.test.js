import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const released = readFileSync(new URL("../fixtures/replay-v1.replay", import.meta.url), "utf8");

test("the first release's replays move to the database, and a long one costs none of them", async (t) => {
  const player = await Player.arrive(t);
  await player.open(await staticHost(t));
  const long = released + "\n".repeat(3 << 20);
  await player.page.evaluate(
    (texts) => {
      texts.forEach((text, day) => {
        const key = `bulwark/1/replays/2026-01-0${day + 1}_12-00-00.000000.replay#`;
        [text.slice(0, 900), text.slice(900)].forEach((piece, number) => localStorage.setItem(key + number, piece));
      });
    },
    [released, long],
  );
  await player.reload();
  await player.press("Quick play");
  await player.log.until("a third replay", async () => (await player.storedReplays()).split("bulwark-replay").length === 4);
  assert.ok((await player.storedReplays()).startsWith(released + long));
  assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("replays"))), []);

  await player.reload();
  await player.press("Replays");
  await player.sees(/^1 January 2026/);
  await player.sees(/^2 January 2026/);
});
