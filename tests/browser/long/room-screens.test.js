// What a page keeps over a reload, and what a phone can do without a keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { BUTTON, Gamepad } from "../support/gamepad.js";
import { until } from "../support/log.js";
import { serve, start } from "../support/native.js";
import { PHONE, Player } from "../support/player.js";

const SHORT_MATCH = fileURLToPath(new URL("../../fixtures/short-match.toml", import.meta.url));

/** Waits until the page has stored its room with this text in it. */
const stored = (player, text) =>
  until(text, async () => (await player.page.evaluate(() => localStorage.getItem("bulwark/1/last-room.json#0")))?.includes(text));

test("a room, its link and its names outlast reloads", async (t) => {
  const [host, phone] = [await Player.arrive(t), await Player.arrive(t, { viewport: PHONE })];
  await Gamepad.prepare(host);
  await host.open(`http://${await serve(t)}/`);
  await host.press("Host online");
  await host.press("Host");
  const { link } = await host.log.waitFor("invite");

  await t.test("a host who is alone is the host again", async () => {
    await host.press("Your name");
    await host.page.keyboard.type("Ada\n");
    await stored(host, "Ada");
    await host.reload();
    assert.equal((await host.log.waitFor("invite", 1)).link, link);
    await host.sees(/^Host · you$/);
  });

  await t.test("a host with a guest is too", async () => {
    // The match must outlast this test.
    await host.press("Rounds to win");
    await host.press("Rounds to win");
    await phone.open(link);
    await phone.sees(/^Ada$/);
    await phone.sees(/^Rounds to win: 3$/);
    await host.reload();
    await host.sees(/^Guest$/);
    await host.sees(/^Rounds to win: 3$/);
    await host.sees(/^Host · you$/);
  });

  await t.test("a name that is given in the match is back after a reload", async () => {
    await phone.press("Ready");
    await host.press("Start");
    await phone.sees(/You are Guest/);
    await phone.page.keyboard.press("Escape");
    await phone.press("Your name");
    await phone.page.keyboard.type("Lin\n");
    await stored(phone, "Lin");
    await phone.reload();
    await host.sees(/Lin is back/);
  });

  await t.test("a phone says a phrase in the match", async () => {
    const [x, y] = (await phone.sees(/^chat button at/)).match(/\d+/g).map(Number);
    await phone.page.touchscreen.tap(x, y);
    await phone.screenshot("phrases-phone");
    await phone.press("Oops!");
    await host.sees(/^Lin: Oops!$/);
  });

  await t.test("so does a gamepad", async () => {
    const pad = await Gamepad.plugIn(host, 0);
    await pad.tap(BUTTON.cancel);
    await pad.choose(/^Well played!$/);
    await phone.sees(/^Ada: Well played!$/);
  });

  await t.test("a second tab watches, and barring it spares the host", async () => {
    const tab = await host.inNewTab();
    await tab.open(link);
    await tab.sees(/You are watching, next in the queue/);
    await host.page.bringToFront();
    await host.page.keyboard.press("Escape");
    await host.press("People");
    await host.sees(/next in the queue/);
    await host.press("Bar", 1);
    await host.sees(/^Bar Ada 2\?$/);
    await host.press("Bar them");
    await host.sees(/^Barred$/);
    await tab.page.close();
    await host.reload();
    await phone.sees(/Ada is back/);
  });
});

test("two players at one page keep both seats over a reload and a rematch", async (t) => {
  const rules = ["--seats", "human,remote,remote,empty", "--tuning", SHORT_MATCH, "--matches", 2];
  const host = start(t, "host", "--server", await serve(t), "--headless", "--json", "--autopilot", "medium", ...rules);
  const { link } = await host.log.waitFor("invite");
  const pair = await Player.arrive(t);
  await pair.open(link.split("#")[0]);
  await pair.press("Join online");
  await pair.press("At this machine");
  await pair.sees(/Two players/);
  await pair.press("Invite or link");
  await pair.page.keyboard.type(`${link}\n`);
  await pair.sees(/^Guest 2$/);
  await pair.press("Ready");
  await pair.log.waitFor("start");
  await pair.reload();
  await host.log.waitFor("end");
  const rematch = await pair.log.until("the rematch", async () => {
    await pair.pressIfShown(["Rematch", "Ready"]);
    return pair.log.events("start").find(({ seed }) => seed === host.log.events("start")[1]?.seed);
  });
  assert.deepEqual(rematch.seats, [1, 2]);
});
