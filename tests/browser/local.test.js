import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./support/log.js";
import { run, shieldAt } from "./support/native.js";
import { DESKTOP, PHONE, Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const QUICK_PLAY_SEAT = 3;

/** Runs in the page. Counts the sounds that start on a running output and on a suspended one. */
function countSounds() {
  window.sounds = { running: 0, suspended: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.sounds[this.context.state] += 1;
    return start.apply(this, args);
  };
}

test("a phone plays from a static host", async (t) => {
  const player = await Player.arrive(t, { viewport: PHONE, draws: true, flags: ["--autoplay-policy=document-user-activation-required"] });
  const { page } = player;
  await page.evaluateOnNewDocument(countSounds);
  await player.open(await staticHost(t));
  await player.sees(/^Quick play$/);
  await player.screenshot("title-phone");
  await player.press("Quick play");

  await t.test("sound starts with the first tap", async () => {
    await page.waitForFunction(() => window.sounds.running > 0);
    assert.equal(await page.evaluate(() => window.sounds.suspended), 0);
  });

  const swipe = async (fromX, toX) => {
    const finger = await page.touchscreen.touchStart(fromX, 500);
    await finger.move(toX, 500 + (toX - fromX) / 4);
    await player.frames(2);
    await finger.end();
    return player.playOn();
  };
  const ticks = [await swipe(220, 10), await swipe(10, 220)];
  await player.screenshot("match-phone");
  await page.keyboard.press("Escape");

  await t.test("the same picture returns after the graphics context is lost", async () => {
    await player.sees(/^Resume$/);
    const picture = () => page.screenshot({ encoding: "base64" });
    const before = await until("a still picture", async () => {
      const earlier = await picture();
      await sleep(300);
      return earlier === (await picture()) && earlier;
    });
    await player.loseGraphics();
    await player.restoreGraphics();
    await until("the picture", async () => (await picture()) === before);
  });

  await player.press("Leave match");
  await player.press("Yes, leave");

  await t.test("its replay downloads, verifies natively, and shows that swipes moved the shield", async () => {
    await player.press("Replays");
    await player.press("Download");
    const replay = await player.downloadedReplay();
    await player.screenshot("replays-phone");
    assert.ok((await run("replay", replay, "--verify")).tick >= ticks[1]);
    const [left, right] = await Promise.all(ticks.map((tick) => shieldAt(replay, QUICK_PLAY_SEAT, tick)));
    assert.ok(Math.abs(right - left) > 5000, `from ${left} to ${right}`);
  });
});

test("a desktop plays from a static host", async (t) => {
  const player = await Player.arrive(t);
  const { page } = player;
  await player.open(await staticHost(t));

  await t.test("the canvas follows the window", async () => {
    for (const viewport of [{ ...DESKTOP, width: 500, height: 700 }, DESKTOP]) {
      await page.setViewport(viewport);
      await until("the new size", () => String(player.outline.size) === `${viewport.width},${viewport.height}`);
    }
  });

  await t.test("settings outlast a reload", async () => {
    await player.press("Settings");
    await player.press("Your name");
    await page.keyboard.type("Ada O'Neil?");
    await page.keyboard.press("Enter");
    await player.sees(/^Ada O'Neil\?$/);
    await player.reload();
    await player.press("Settings");
    await player.sees(/^Ada O'Neil\?$/);
    await player.press("Done");
  });

  await t.test("the duel opens", async () => {
    await player.press("Tron's duel");
    await player.sees(/^New duel$/);
    await player.screenshot("duel-desktop");
    await player.press("Back");
  });

  await t.test("full storage costs the replay, not the match", async () => {
    const devTools = await page.createCDPSession();
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize: 1 });
    await player.press("Quick play");
    await player.sees(/storage: it is full/);
    await page.keyboard.press("Escape");
    await player.sees(/^Resume$/);
  });
});
