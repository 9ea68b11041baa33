import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { run, scratchFolder } from "../support/native.js";
import { Player } from "../support/player.js";
import { staticHost } from "../support/static-host.js";

/** With no walls and small shields, a round is over in a few seconds. */
const BRIEF = "countdown_ticks = 60\nshield_half_length = 10\nball_speed = 1200\n[siege]\nwalls = [0, 0, 0, 0]\nreturns = 0\n";

/** Runs in the page. Gives the share of a GIF's first picture that is not black, and its width. */
async function lookAt(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const lit = data.filter((value, index) => index % 4 === 2 && value > 24).length;
  return { lit: lit / (image.width * image.height), width: image.width };
}

test("a finish is downloaded as a GIF", async (t) => {
  const [tuning, replay] = ["brief.toml", "brief.replay"].map((name) => join(scratchFolder(), name));
  writeFileSync(tuning, BRIEF);
  await run("simulate", "--seats", "easy,easy,easy,easy", "--arena", "whirlpool", "--seed", 3, "--tuning", tuning, "--record", replay);
  const player = await Player.arrive(t, { draws: true });
  await player.open(await staticHost(t));
  await player.page.evaluate((text) => localStorage.setItem("bulwark/1/replays/brief.replay#0", text), readFileSync(replay, "utf8"));

  await player.reload();
  await player.press("Replays");
  await player.press("brief.replay");
  await player.sees(/^Slow motion: /);
  await player.screenshot("finish-desktop");
  await player.page.keyboard.press("Escape");
  await player.press("Save GIF");
  await player.sees(/^The GIF is in your downloads/);
  const { lit, width } = await player.page.evaluate(lookAt, readFileSync(await player.downloaded(".gif"), "base64"));
  assert.equal(width, 480);
  assert.ok(lit > 0.5, `${lit}`);
});
