import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const PROFILE = fileURLToPath(new URL("../fixtures/profile-v1.json", import.meta.url));
const itemsOf = (file) => JSON.parse(readFileSync(file, "utf8")).files;

test("a desktop's profile is imported, shows in the record, and is exported again", async (t) => {
  const player = await Player.arrive(t);
  await player.open(await staticHost(t));
  await player.press("title-record");
  await player.press("record-profile");
  const [dialog] = await Promise.all([player.page.waitForFileChooser(), player.press("file-choose")]);
  await dialog.accept([PROFILE]);
  await player.press("question-risky");
  await player.sees(/^Imported/);

  await player.press("profile-export");
  await player.sees(/holds your key/);
  await player.press("question-risky");
  const [before, after] = [PROFILE, await player.downloaded(".json")].map(itemsOf);
  assert.deepEqual(Object.keys(after), Object.keys(before));
  assert.equal(JSON.parse(after["seat-token.json"]).token, JSON.parse(before["seat-token.json"]).token);

  await player.press("common-back");
  await player.sees(/^3 won of 6 matches/);
});
