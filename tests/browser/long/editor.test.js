// The arena editor in a browser: a link opens it, a finger works it, and its arenas outlast the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, Player } from "../support/player.js";
import { staticHost } from "../support/static-host.js";

const PILLARS = new URL("../../../assets/arenas/pillars.toml", import.meta.url).pathname;

/** The pixel at a point of the arena. */
function pixel(player, x, y) {
  const [left, top, side] = player.outline.widgets.find(({ id }) => id === "editor-canvas").rect;
  return [left + ((x + 30) * side) / 1060, top + ((y + 30) * side) / 1060];
}

test("a link opens an arena on a phone, where a finger changes it and it is kept", async (t) => {
  const [page, player] = [await staticHost(t), await Player.arrive(t, { viewport: PHONE })];
  const code = execFileSync(process.env.BULWARK, ["arena", "code", PILLARS], { encoding: "utf8" });
  await player.open(`${page}#arena=${code.trim()}`);
  await player.sees(/^It plays well/);
  await player.screenshot("editor-phone");

  const finger = await player.page.touchscreen.touchStart(...pixel(player, 500, 210));
  await player.frames(2);
  await finger.move(...pixel(player, 330, 70));
  await player.frames(2);
  await finger.end();
  await player.sees(/^Stone 1 comes too near to a castle/);
  assert.equal(player.outline.scrolls[0], 0, "dragging a piece scrolled the page");

  await player.press("editor-move");
  await player.page.touchscreen.tap(...pixel(player, 500, 300));
  await player.sees(/^It plays well/);
  await player.press("common-save");
  await player.sees(/is among your arenas/);
  await player.press("editor-share");
  await player.sees(/^Copy a link$/);

  await player.open(page);
  await player.press("title-editor");
  await player.sees(/^Delete$/);
});

test("a damaged link says so", async (t) => {
  const player = await Player.arrive(t);
  await player.open(`${await staticHost(t)}#arena=bwa1-cut`);
  await player.sees(/not a whole arena code/);
});
