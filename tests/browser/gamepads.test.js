import assert from "node:assert/strict";
import { test } from "node:test";

import { BUTTON, Gamepad } from "./support/gamepad.js";
import { cornersAt } from "./support/native.js";
import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

test("gamepads play without a key or a click", async (t) => {
  const player = await Player.arrive(t);
  await Gamepad.prepare(player);
  await player.open(await staticHost(t));
  await player.sees(/^Quick play$/);
  const first = await Gamepad.plugIn(player, 0);

  await t.test("every screen of the menu opens and closes", async () => {
    for (const screen of [/^Host online$/, /^Join online$/, /^Replays$/, /^Tron's duel$/, /^How to play$/]) {
      await first.choose(screen);
      assert.ok(!player.outline.widgets.some(({ label }) => label === "Quick play"), `${screen} did not open`);
      await first.tap(BUTTON.cancel);
      await player.sees(/^Quick play$/);
    }
  });

  await t.test("the on-screen keyboard gives a name", async () => {
    for (const label of [/^Settings$/, /^Your name$/, /^a$/, /^d$/, /^a$/, /^Done$/]) await first.choose(label);
    await player.sees(/^ada$/);
    await first.tap(BUTTON.cancel);
  });

  await t.test("two pads come and go, and each keeps its own shield", async () => {
    await first.choose(/^Local match$/);
    await first.moveTo(/^Azure/);
    await first.tap(BUTTON.left);
    await player.sees(/^Mouse, or Arrows/);
    const second = await Gamepad.plugIn(player, 1);
    await player.sees(/^Pad, or Arrows/);
    await first.choose(/^Start$/);

    await first.hold({ stick: [-1, 0] });
    await second.hold({ stick: [0, -1], button: BUTTON.trigger });
    const ticks = [await player.playOn()];
    await first.hold({ stick: [0, -1], button: BUTTON.accept });
    await second.hold({ button: BUTTON.right });
    ticks.push(await player.playOn());
    await first.hold({});
    await first.unplug();
    await player.sees(/^Player 1's gamepad is unplugged/);
    await second.unplug();
    // It now has the index that the first had.
    await second.hold({});
    await second.choose(/^Resume$/);
    await second.hold({ button: BUTTON.left });
    ticks.push(await player.playOn());

    await second.tap(BUTTON.start);
    await second.choose(/^Leave match$/);
    await second.choose(/^Yes, leave$/);
    await second.tap(BUTTON.cancel);
    await second.choose(/^Replays$/);
    await second.choose(/^Download$/);
    const replay = await player.downloadedReplay();
    const controls = async (tick) => (await cornersAt(replay, tick)).slice(0, 2).map(({ shield, input }) => [shield, input.button]);
    // Rail positions grow from the top edge in the top left corner, and toward it in the top right.
    assert.deepEqual(await Promise.all(ticks.map(controls)), [
      [[10_000, false], [10_000, true]],
      [[0, true], [0, false]],
      [[0, false], [10_000, false]],
    ]);
  });
});
