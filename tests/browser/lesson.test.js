import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./support/log.js";
import { PHONE, Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

/** How much further than the finger the shield goes. */
const DRAG_GAIN = 1.25;

/** Runs in the page. Notes when each note of the music is to start: an effect starts at once. */
function listen() {
  window.noteTimes = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (when) window.noteTimes.push(when - this.context.currentTime);
    return start.call(this, when);
  };
}

test("two fingers finish the lesson, to music, and that is remembered", async (t) => {
  const player = await Player.arrive(t, { viewport: PHONE });
  const { page } = player;
  await page.evaluateOnNewDocument(listen);
  await player.open(await staticHost(t));
  await player.press("Learn to play");
  await player.sees(/^You are the king at the bottom left. Drag anywhere/);

  const shows = (pattern) => player.outline.texts.some((text) => pattern.test(text));
  const place = (pattern) => player.outline.texts.map((text) => pattern.exec(text)).find(Boolean)?.slice(1).map(Number);
  const followMarksUntil = (pattern) =>
    until(String(pattern), async () => {
      const [mark, shield] = [place(/^mark at (\d+) (\d+)/), place(/^shield 3: \d+ at (\d+) (\d+)/)];
      if (shows(pattern)) return true;
      if (!mark || Math.abs(mark[0] - shield[0]) < 4) return false;
      const [x, y] = [PHONE.width / 2, PHONE.height / 2];
      const finger = await page.touchscreen.touchStart(x, y);
      await finger.move(x + (mark[0] - shield[0]) / DRAG_GAIN, y + (mark[1] - shield[1]) / DRAG_GAIN);
      await player.frames(2);
      await finger.end();
      // The shield takes a moment to get there.
      await new Promise((resolve) => setTimeout(resolve, 700));
      await player.frames(2);
      return false;
    });

  await followMarksUntil(/^Block the fireball/);
  await followMarksUntil(/^Parry the blaze/);
  // Each blaze that is mistimed comes more slowly, so a busy machine gets there too.
  while (!shows(/^Catch it/)) {
    await followMarksUntil(/^(Now!|Catch it)/);
    await page.touchscreen.tap(PHONE.width - 40, PHONE.height - 30);
    await until("the blaze to land", () => !shows(/^Now!/));
  }
  for (const next of [/^Catch, aim and throw/, /^You are ready/]) {
    const thumb = await page.touchscreen.touchStart(PHONE.width - 40, PHONE.height - 30);
    await followMarksUntil(/^(Keep holding|Let go)/);
    await followMarksUntil(/^Let go to throw/);
    await player.screenshot("lesson-phone");
    await thumb.end();
    await until("a king's fall", () => shows(next) && shows(/^(mark at|You are ready)/));
  }

  const leads = await page.evaluate(() => window.noteTimes);
  assert.ok(leads.length > 20 && leads.every((lead) => lead < 1), `notes led by ${leads}`);
  await player.reload();
  await player.sees(/^Campaign$/);
  assert.ok(!player.outline.widgets.some(({ label }) => label === "Learn to play"));
});
