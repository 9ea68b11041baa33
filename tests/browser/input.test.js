import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Gamepad } from "./support/gamepad.js";
import { until } from "./support/log.js";
import { PHONE, Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const released = readFileSync(new URL("../fixtures/settings-v1.toml", import.meta.url), "utf8");

test("any keyboard and script", async (t) => {
  const player = await Player.arrive(t);
  const { page } = player;
  const devtools = await page.createCDPSession();
  /** Presses the key in one place, on a keyboard where it types `key`. */
  const strike = async (code, key, types = ["keyDown", "keyUp"]) => {
    for (const type of types) await devtools.send("Input.dispatchKeyEvent", { type, code, key });
  };
  await player.open(await staticHost(t));

  await t.test("a field takes select-all and an input method", async () => {
    await player.press("Settings");
    await player.press("Your name");
    await page.keyboard.type("Old");
    await player.sees(/^Old$/);
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type("Jos");
    for (const [draft, text, shown] of [
      ["´", "é", "José"],
      ["zhi", "織🐸", "José織🐸"],
    ]) {
      await devtools.send("Input.imeSetComposition", { text: draft, selectionStart: 1, selectionEnd: 1 });
      await player.sees(new RegExp(`^Jos.*${draft}$`));
      await devtools.send("Input.insertText", { text });
      await player.sees(new RegExp(`^${shown}$`));
    }
    await player.screenshot("scripts");
    await page.keyboard.press("Enter");
  });

  await t.test("punctuation can be bound, and Ctrl cannot", async () => {
    await player.press("Change keys");
    for (const [old, code, key] of [
      ["J", "Slash", "/"],
      ["L", "Quote", "ä"],
      ["I", "Backslash", "'"],
    ]) {
      await player.press(old);
      await player.sees(/^Press a key$/);
      await strike(code, key);
      await player.sees(new RegExp(`^${key.toUpperCase()}$`));
    }
    await player.press("K");
    await player.sees(/^Press a key$/);
    await page.keyboard.press("Control");
    await player.sees(/Ctrl cannot steer/);
    await page.keyboard.press("Escape");
    await player.sees(/^K$/);
  });

  await t.test("Back goes back one screen at a time", async () => {
    for (const screen of [/^Change keys$/, /^Quick play$/]) {
      await page.evaluate(() => history.back());
      await player.sees(screen);
      await player.frames(2);
    }
    await until("the extra entry to go", () => page.evaluate(() => history.state === "first"));
  });

  await t.test("the duel keeps its pieces over a reload, and offers its sheet", async () => {
    for (const label of ["Tron's duel", "Change pieces", "Rook"]) await player.press(label);
    await player.sees(/rook can never/);
    await player.reload();
    await player.press("Tron's duel");
    await player.sees(/^Tron against the rook$/);
    await player.press("Sheet to print");
    const sheet = await until("the sheet", () => readdirSync(player.downloads).find((name) => name.endsWith(".svg")));
    assert.match(readFileSync(join(player.downloads, sheet), "utf8"), /Tron against the rook/);
    await player.press("Back");
  });

  await t.test("the default keys steer on a Russian keyboard", async () => {
    await player.press("Quick play");
    await player.sees(/^shield 3:/);
    await strike("KeyA", "ф", ["keyDown"]);
    await player.sees(/^shield 3: (0|10000) /);
  });

  await t.test("a look at another tab pauses the match", async () => {
    const other = await player.inNewTab();
    await other.frames(2);
    await page.bringToFront();
    await player.press("Settings");
  });

  await t.test("the full-screen switch follows the browser", async () => {
    await player.press("Full screen");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
    await player.sees(/^Full screen: Off$/);
  });

  await t.test("the first release's backquote is still the backquote", async () => {
    const stored = released.replace('catch = "Space"', `catch = "'"`);
    await page.evaluate((text) => localStorage.setItem("bulwark/1/settings.toml#0", text), stored);
    await player.reload();
    await player.press("Quick play");
    await player.sees(/^Catch: hold click or `$/);
    await strike("Backquote", "`", ["keyDown"]);
    await player.sees(/^shield 3: .* button down$/);
  });
});

test("a phone is a touch screen before its first touch, and a page scrolls by the pixel", async (t) => {
  const player = await Player.arrive(t, { viewport: { ...PHONE, width: 844, height: 390 } });
  await player.page.evaluateOnNewDocument(() => {
    const { prototype } = window.WebGLRenderingContext;
    const { compileShader } = prototype;
    window.shaders = [];
    prototype.compileShader = function (shader) {
      window.shaders.push(this.getShaderSource(shader));
      compileShader.call(this, shader);
    };
  });
  await Gamepad.prepare(player);
  await player.open(await staticHost(t));
  await player.sees(/^Quick play$/);
  // A gamepad is neither a key nor a finger, so it leaves the first guess as it is.
  const pad = await Gamepad.plugIn(player, 0);
  await pad.choose(/^Settings$/);
  await until("a page that is taller than the screen", () => player.outline.scrolls[1]);
  await player.page.mouse.move(5, 5);
  await player.page.mouse.wheel({ deltaY: 4 });
  const scrolled = await until("the page to move", () => player.outline.scrolls[0]);
  assert.ok(scrolled < 15, `a trackpad's small step moved it ${scrolled} pixels`);

  await pad.choose(/^Done$/);
  await pad.choose(/^Quick play$/);
  await player.sees(/^Catch$/);
  await player.sees(/^Move: drag anywhere$/);
  await player.screenshot("hints-phone");
  assert.deepEqual(player.outline.clipped, []);

  await t.test("its pause button is in the top corner, away from the thumbs", async () => {
    const [x, y] = (await player.sees(/^menu button/)).match(/\d+/g).map(Number);
    assert.ok(x < 40 && y < 40, `at ${x}, ${y}`);
    await player.page.touchscreen.tap(x, y);
    await player.press("Settings");
  });

  await t.test("a field has the focus before the tap's handlers end, as iOS asks", async () => {
    await player.page.evaluate(() => addEventListener("touchend", () => (window.focused = document.activeElement.id)));
    await player.press("Your name");
    assert.equal(await player.page.evaluate(() => window.focused), "text-input");
    await player.page.keyboard.type("Ada");
    await player.sees(/^Ada$/);
  });

  await t.test("Back gives a name its old text again, and a tap beside the box keeps the edit", async () => {
    await player.page.touchscreen.tap(5, 380);
    await player.press("Your name");
    assert.equal(await player.page.$eval("#text-input", (input) => input.value), "Ada");
    await player.page.keyboard.type("Bo");
    await player.sees(/^Bo$/);
    await player.page.evaluate(() => history.back());
    await player.sees(/^Ada$/);
  });

  await t.test("no shader holds texture coordinates in a precision that a phone would round", async () => {
    const shaders = await player.page.evaluate(() => window.shaders);
    const varyings = shaders.flatMap((source) => source.match(/varying .*uv;/) ?? []);
    assert.ok(varyings.includes("varying highp vec2 uv;"), String(varyings));
    assert.doesNotMatch(String(varyings), /lowp/);
  });
});
