import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { serve } from "./support/native.js";
import { Player } from "./support/player.js";

const stored = JSON.parse(readFileSync(new URL("../fixtures/browser-storage-v1.json", import.meta.url), "utf8"));

/** Runs in a page of the site, before the game has. */
async function fillStorage({ localStorage: items, indexedDB: { name, version, store, keyPath, records } }) {
  for (const [key, text] of Object.entries(items)) {
    // The title offers a room for some hours only.
    localStorage.setItem(key, text.replace(/"saved_at":\d+/, `"saved_at":${Math.floor(Date.now() / 1000)}`));
  }
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const pieces = opening.result.createObjectStore(store, { keyPath });
    for (const record of records) pieces.put(record);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test("all that an earlier release kept in a browser opens", async (t) => {
  const player = await Player.arrive(t);
  // The stored room is at this server's address.
  const site = `http://${await serve(t)}/`;
  await player.page.goto(`${site}icon.svg`);
  await player.page.evaluate(fillStorage, stored);
  await player.open(site);

  await t.test("the lesson is done, and Tron remembers", async () => {
    await player.sees(/^Campaign$/);
    assert.ok(!player.outline.widgets.some(({ label }) => label === "Learn to play"));
    await player.press("Tron's duel");
    await player.sees(/^10 duels, 5 lost, 5 moves struck out/);
    await player.press("Back");
  });

  await t.test("a replay in two pieces is whole, and a kept one is still kept", async () => {
    await player.press("Replays");
    await player.sees(/^Kept$/);
    await player.press("Download");
    const pieces = stored.indexedDB.records.filter(({ name }) => !name.includes(".kept."));
    assert.equal(readFileSync(await player.downloadedReplay(), "utf8"), pieces.map(({ text }) => text).join(""));
    await player.sees(/^0:25$/);
    await player.press("Back");
  });

  await t.test("the name and the room are there", async () => {
    await player.press("Settings");
    await player.sees(/^Ada$/);
    await player.press("Done");
    await player.press("Resume hosting");
    await player.sees(/wq1x-d8zn-db3c-xjr2/);
  });
});
