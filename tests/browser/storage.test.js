import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { run } from "./support/native.js";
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

test("a second tab writes nothing stale, and follows the first", async (t) => {
  const first = await Player.arrive(t);
  const page = await staticHost(t);
  await first.open(page);
  await first.press("Quick play");
  await first.playOn();
  const second = await first.inNewTab();
  await second.open(page);
  await second.press("Replays");
  await second.press("More");

  await t.test("a replay that it keeps is whole, and goes on growing", async () => {
    await first.page.bringToFront();
    await first.press("Resume");
    await first.playOn();
    await second.page.bringToFront();
    const played = await first.storedReplays();
    await second.press("Keep");
    await second.sees(/^Kept$/);
    assert.ok((await second.storedReplays()).startsWith(played));
    await first.page.bringToFront();
    await first.press("Resume");
    const tick = await first.playOn();
    await second.page.bringToFront();
    await second.press("Download");
    // The match is only paused, so its replay has no end yet.
    const verified = run("replay", await first.downloadedReplay(), "--verify");
    await assert.rejects(verified, ({ stderr }) => Number(/after tick (\d+)\. It is sound/.exec(stderr)?.[1]) >= tick);
  });

  await t.test("each changes a key, and both show both", async () => {
    await second.page.keyboard.press("Escape");
    for (const [player, old, key] of [[second, "A", "Q"], [first, "D", "E"]]) {
      await player.page.bringToFront();
      for (const label of ["Settings", "Change keys", old]) await player.press(label);
      await player.page.keyboard.press(`Key${key}`);
      await player.sees(new RegExp(`^${key}$`));
      await player.sees(/^Q$/);
    }
    await second.page.bringToFront();
    await second.sees(/^E$/);
    await second.sees(/^Q$/);
  });
});
