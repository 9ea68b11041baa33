import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./support/log.js";
import { PHONE, Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const reads = (player, tag) => until(tag, () => player.outline.language === tag);
const downloaded = (player) =>
  player.page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/words-(.+)\.txt/)?.[1] ?? []));

test("a page follows the browser, its address and the player, and downloads only the language in use", async (t) => {
  const page = await staticHost(t);
  const player = await Player.arrive(t, { viewport: PHONE, flags: ["--accept-lang=sv,zh-HK,en"] });
  await player.open(page);
  await reads(player, "zh-Hant");
  assert.deepEqual(await downloaded(player), ["zh-Hant"]);

  await player.open(`${page}?lang=HI`);
  await reads(player, "hi");
  assert.deepEqual(await downloaded(player), ["hi"]);
  await player.press("title-language");
  await player.screenshot("languages");
  await player.press("language-de");
  await reads(player, "de");
  assert.deepEqual(await player.page.$eval("#reload", (button) => [document.documentElement.lang, button.textContent]), ["de", "Neu laden"]);

  await player.reload();
  await reads(player, "de");
  assert.deepEqual(await downloaded(player), ["de"]);

  await t.test("a language that cannot be downloaded leaves the one in use", async () => {
    await player.press("title-language");
    await player.page.setOfflineMode(true);
    await player.press("language-fr");
    await player.sees(/Sprache konnte nicht geladen werden/);
    await player.page.setOfflineMode(false);
    await player.press("language-fr");
    await reads(player, "fr");
  });

  await t.test("nothing is clipped in the browser's own fonts", async () => {
    await player.press("common-back");
    for (const [entry, tags] of [["title-duel", ["hi", "ja"]], ["common-settings", ["pt", "ru", "zh-Hans"]]]) {
      await player.press(entry);
      for (const tag of tags) {
        await player.page.keyboard.press("F9");
        await until(`${entry} in ${tag}`, () => player.outline.language === tag && player.outline.clipped.length === 0);
        await player.screenshot(`${entry} ${tag}`);
      }
      await player.page.keyboard.press("Escape");
    }
  });
});

test("the page's own errors are in the player's language", async (t) => {
  const page = await staticHost(t, (response) => response.writeHead(503).end());
  const player = await Player.arrive(t);
  await player.open(`${page}#lang=es-MX`);
  await player.isTold(/No se pudo cargar Bulwark \(HTTP 503\)[^]*Recargar/);
});
