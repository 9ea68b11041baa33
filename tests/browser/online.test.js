import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { assertAgree } from "./support/log.js";
import { host, scratchFolder, serve, shieldAt } from "./support/native.js";
import { PHONE, Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

/** Does something, and returns a tick by which it has had a second and more to take effect. */
async function during(log, action) {
  await action();
  const tick = log.tick + 360;
  await log.waitForTick(tick);
  return tick;
}

test("a browser plays a native host", async (t) => {
  const replay = join(scratchFolder(), "native.replay");
  const native = await host(t, "human,remote,easy,easy", "--record", replay);
  const player = await Player.arrive(t);
  const { keyboard } = player.page;
  await player.open(native.link);
  assert.equal((await player.log.waitFor("start")).seat, 1);

  const leftTick = await during(player.log, () => keyboard.down("KeyA"));
  await keyboard.up("KeyA");
  const rightTick = await during(player.log, () => keyboard.down("KeyD"));
  await keyboard.up("KeyD");
  await player.screenshot("online-desktop");

  await t.test("a tab hidden for 20 s is not dropped", async () => {
    const other = await player.inNewTab();
    await player.page.waitForFunction(() => document.hidden, { polling: 100 });
    const tickBefore = native.log.tick;
    await Promise.all([sleep(20_000), native.log.waitForTick(tickBefore + 2400)]);
    assert.ok(await player.page.evaluate(() => document.hidden));
    assert.deepEqual(native.log.events("dropped"), []);
    await other.page.close();
    await player.page.bringToFront();
  });

  await t.test("more than 2,400 ticks have equal checksums", async () => {
    await assertAgree(native.log, player.log, 0, Math.max(native.log.tick, 2520));
  });

  await t.test("a reload rejoins the seat", async () => {
    await player.reload();
    const start = await player.log.waitFor("start", 1);
    assert.equal(start.seat, 1);
    assert.ok(start.tick > 2400);
    await assertAgree(native.log, player.log, start.tick + 120, start.tick + 480);
  });

  await t.test("the page's keys moved its shield on the native side", async () => {
    await native.stop();
    const [left, right] = [await shieldAt(replay, 1, leftTick), await shieldAt(replay, 1, rightTick)];
    assert.ok(Math.abs(right - left) > 5000, `from ${left} to ${right}`);
  });
});

test("two browsers play each other, from a static host", async (t) => {
  const [page, server] = [await staticHost(t), await serve(t)];
  const [desktop, phone] = [await Player.arrive(t), await Player.arrive(t, { viewport: PHONE })];
  await desktop.open(`${page}?server=${server}&autopilot=hard`);
  await desktop.press("Host online");
  await desktop.press("Host");
  const { link } = await desktop.log.waitFor("invite");
  assert.ok(link.startsWith(`${page}#join=`), link);

  await t.test("the link can be copied and pasted", async () => {
    // Safari copies only within the handler of a click, a tap or a key.
    await desktop.page.evaluate(() => {
      const usual = document.execCommand.bind(document);
      document.execCommand = (command) => /^(mouseup|touchend|keydown)$/.test(window.event?.type) && usual(command);
    });
    await desktop.press("Copy web link");
    await desktop.sees(/^Link copied/);
    await desktop.press("Say something");
    await desktop.page.keyboard.down("Control");
    await desktop.page.keyboard.press("KeyV", { commands: ["paste"] });
    await desktop.page.keyboard.up("Control");
    await desktop.page.keyboard.press("Enter");
    await desktop.sees(/games\/bulwark\/#join=/);
  });

  await phone.open(link);
  await t.test("a phone types a name with its own keyboard", async () => {
    await phone.press("Your name");
    await phone.page.waitForSelector("dialog[open]");
    await phone.page.keyboard.sendCharacter("Zoë");
    await phone.screenshot("phone-typing");
    await phone.page.keyboard.press("Enter");
    await desktop.sees(/Zoë/);
  });
  await phone.press("Ready");
  await Promise.all([desktop.screenshot("lobby-desktop"), phone.screenshot("lobby-phone")]);
  await desktop.press("Start");
  await assertAgree(desktop.log, phone.log, 0, 600);
  await phone.screenshot("online-phone");

  await t.test("the phone loses its graphics for a while, and keeps its seat", async () => {
    await phone.loseGraphics();
    await assertAgree(desktop.log, phone.log, 600, phone.log.tick + 120);
    await phone.restoreGraphics();
    assert.equal(phone.log.events("start").length, 1);
  });

  await t.test("the host reloads, and is back in its seat", async () => {
    await desktop.reload();
    const start = await desktop.log.waitFor("start", 1);
    assert.equal(start.seat, 0);
    await assertAgree(desktop.log, phone.log, start.tick + 120, start.tick + 360);
  });
});

test("tabs of one browser keep apart, though they share its storage", async (t) => {
  const native = await host(t, "human,remote,remote,easy");
  const first = await Player.arrive(t);
  await first.open(`${native.link}&autopilot=hard`);
  await native.log.until("the first guest", () => native.log.events("notice").length > 0);
  const second = await first.inNewTab();
  await second.open(`${native.link}?AUTOPILOT=Hard`);
  const starts = await Promise.all([first.log.waitFor("start"), second.log.waitFor("start")]);
  assert.deepEqual(starts.map(({ seat }) => seat), [1, 2]);

  await second.reload();
  assert.equal((await second.log.waitFor("start", 1)).seat, 2);

  await second.open(`${native.link}&watch`);
  const watching = await second.log.waitFor("start", 2);
  assert.equal(watching.seat, null);
  await assertAgree(first.log, second.log, watching.tick + 120, watching.tick + 360);
});
