import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { scratchFolder, serve, start, startIn } from "../support/native.js";
import { Player } from "../support/player.js";

const SHORT_MATCH = fileURLToPath(new URL("../../fixtures/short-match.toml", import.meta.url));
const UNATTENDED = ["--headless", "--json", "--autopilot", "medium", "--matches", 99];
const GO_ON = ["Rematch", "Ready", "Start"];

const scoreOf = ({ log }) => log.events("score").at(-1)?.score ?? [];
const total = (score, field) => score.reduce((sum, row) => sum + row[field], 0);
const hasHeard = ({ log }, pattern) => log.until(pattern, () => log.events("notice").some(({ text }) => pattern.test(text)));

test("an evening: six people play five matches from one link, and end with one score", async (t) => {
  const [server, home] = [await serve(t), scratchFolder()];
  const rules = ["--seats", "human,remote,remote,remote", "--rotation", "take-turns", "--tuning", SHORT_MATCH];
  let ada = startIn(home, t, "host", "--server", server, "--name", "Ada", ...rules, ...UNATTENDED);
  const { link } = await ada.log.waitFor("invite");
  const native = (name) => start(t, "join", link, "--queue", "--name", name, ...UNATTENDED);
  const [di, flo] = [await Player.arrive(t), await Player.arrive(t)];

  const bo = native("Bo");
  await hasHeard(ada, /Bo joined/);
  const cy = native("Cy");
  await hasHeard(ada, /Cy joined/);

  /** Waits for the match of this number to be counted. */
  const counted = (number) => bo.log.until(`result ${number}`, () => total(scoreOf(bo), "wins") === number);
  /** The people in the browsers press whatever leads to the next match, which cannot begin without them. */
  const playOn = async () => {
    const begun = bo.log.events("start").length;
    await bo.log.until("the next match", async () => {
      for (const player of [di, flo]) await player.pressIfShown(GO_ON);
      return bo.log.events("start").length > begun;
    });
  };

  await t.test("the host waits for a guest in a browser to give a name", async () => {
    await di.open(link);
    await di.press("Your name");
    await di.page.keyboard.type("Di\n");
    await bo.log.waitFor("start");
    assert.equal((await di.log.waitFor("start")).seat, 3);
  });

  const ed = native("Ed");
  await t.test("a fifth person watches from the queue, and plays next", async () => {
    assert.equal((await ed.log.waitFor("queue")).place, 1);
    await counted(1);
    assert.deepEqual(scoreOf(bo).map(({ name }) => name).sort(), ["Ada", "Bo", "Cy", "Di"]);
    await playOn();
    await ed.log.until("a seat", () => ed.log.events("start").some(({ seat }) => seat === 0));
  });

  await t.test("a late arrival in a browser queues behind the host, and a reload costs nothing", async () => {
    await Promise.all([flo.open(link), di.reload()]);
    await flo.log.waitFor("queue");
    await flo.sees(/queue/i);
    await di.log.until("the room", () => di.log.events("score").filter(({ score }) => total(score, "wins") > 0).length > 1);
    await counted(2);
  });

  await t.test("a match goes on through a hidden tab and the host's crash", async () => {
    await playOn();
    const other = await di.inNewTab();
    await di.page.waitForFunction(() => document.hidden, { polling: 100 });
    ada.crash();
    await counted(3);
    await di.log.until("the result, unseen", () => total(scoreOf(di), "wins") === 3);
    await other.page.close();
    await di.page.bringToFront();
  });

  await t.test("the host comes back by the same link, and hosts again", async () => {
    ada = startIn(home, t, "join", link, "--queue", "--name", "Ada", ...UNATTENDED);
    await hasHeard(ada, /You are the host now/);
    for (const number of [4, 5]) {
      await playOn();
      await counted(number);
    }
  });

  const score = scoreOf(bo);
  for (const person of [ada, cy, di, ed, flo]) {
    await person.log.until("the last score", () => total(scoreOf(person), "wins") === 5);
    assert.deepEqual(scoreOf(person), score);
    assert.deepEqual(person.log.events("desync"), []);
  }
  assert.deepEqual(score.map(({ name }) => name).sort(), ["Ada", "Bo", "Cy", "Di", "Ed", "Guest"]);
  assert.equal(total(score, "played"), 20);
});
