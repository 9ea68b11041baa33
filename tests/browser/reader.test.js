import { test } from "node:test";

import { BUTTON, Gamepad } from "./support/gamepad.js";
import { until } from "./support/log.js";
import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

test("the page serves other eyes and hands", async (t) => {
  const player = await Player.arrive(t);
  const { page } = player;
  await Gamepad.prepare(player);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await player.open(await staticHost(t));

  /** Waits for a node of Chromium's accessibility tree with these properties. */
  const reads = (wanted) =>
    until(JSON.stringify(wanted), async () => {
      const nodes = flatten(await page.accessibility.snapshot());
      return nodes.find((node) => Object.entries(wanted).every(([key, value]) => node[key] === value));
    });
  /** As a screen reader does it: on the element, with no pointer. */
  const press = async (role, name) => (await (await reads({ role, name })).elementHandle()).evaluate((element) => element.click());

  await t.test("the title is read, and the focus follows the keys", async () => {
    await reads({ name: "Four kings. Four walls. One crown." });
    await reads({ role: "button", name: "Learn to play", focused: true });
    await page.keyboard.press("Tab");
    await reads({ role: "button", name: "Quick play", focused: true });
  });

  await t.test("settings have roles and values, and a new page is announced", async () => {
    await press("button", "Settings");
    await page.waitForFunction(() => document.querySelector("[aria-live]").textContent.includes("Settings"));
    await reads({ role: "heading", name: "Settings" });
    await reads({ role: "slider", name: "Volume", value: 70, focused: true });
    await page.keyboard.press("ArrowLeft");
    await reads({ role: "slider", name: "Volume", value: 65 });
    await press("switch", "Flashes");
    await reads({ role: "switch", name: "Flashes", checked: false });
  });

  await t.test("the browser's wish for less motion is followed", async () => {
    await press("button", "Text, colours and motion");
    await player.sees(/^Motion is reduced/);
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
    await player.sees(/^Motion is full/);
    await press("button", "Done");
  });

  await t.test("a gamepad's button is bound, and then chooses in menus", async () => {
    const pad = await Gamepad.plugIn(player, 0);
    await press("button", "Gamepads");
    await press("button", "Bottom button");
    await player.sees(/^Press a button$/);
    await pad.tap(BUTTON.trigger);
    await player.sees(/^Right trigger$/);
    await (await (await reads({ role: "button", name: "Done" })).elementHandle()).focus();
    await until("the focus on Done", () => player.outline.widgets[player.outline.focus].id === "common-done");
    await pad.tap(BUTTON.trigger);
    await player.sees(/^Volume$/);
    await pad.tap(BUTTON.cancel);
  });

  await t.test("a match starts, and takes the keys", async () => {
    await press("button", "Quick play");
    await reads({ role: "application", focused: true });
    await page.keyboard.down("Space");
    await player.sees(/^shield 3: .* button down/);
  });
});
