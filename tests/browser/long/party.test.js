import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { start } from "../support/native.js";
import { BigScreen, Phone, SIDEWAYS } from "../support/party.js";

const CORNERS = [/Top left/, /Top right/, /Bottom right/, /Bottom left/];
const NAMES = ["Ann", "<b>Bo</b>", "Ярослава", "Di"];
const FEW_FRAMES = "frame_limit = 10\n";

const shieldNear = (screen, seat, position) =>
  screen.until(`shield ${seat} at ${position}`, () => Math.abs(screen.find(new RegExp(`^shield ${seat}: (\\d+)`))?.[1] - position) < 100);

function recordOf(screen) {
  const months = readdirSync(screen.home, { recursive: true }).filter((name) => /^record.*json$/.test(name));
  return months.flatMap((name) => JSON.parse(readFileSync(join(screen.home, name), "utf8")).matches);
}

async function partyOf(t, count) {
  const [screen, newPhone] = [await BigScreen.open(t, FEW_FRAMES), await Phone.shop(t)];
  await screen.press("title-party");
  const [, link] = await screen.sees(/^QR code of (.*)/);
  const phones = [];
  for (let seat = 0; seat < count; seat += 1) {
    const phone = await newPhone(link, seat % 2 ? { viewport: SIDEWAYS } : {});
    await phone.says("corner", CORNERS[seat]);
    await phone.page.type("#name", `${NAMES[seat]}\n`);
    await screen.sees(new RegExp(`^${NAMES[seat]}$`));
    phones.push(phone);
  }
  return { screen, phones, link, newPhone };
}

test("four phones play a match on one window", async (t) => {
  const { screen, phones, link, newPhone } = await partyOf(t, 4);
  const stranger = await newPhone(link.replace(/#.*/, "#0000-0000-0000-0000"));
  await stranger.says("status", /not the party's/);
  const fifth = await newPhone(link);
  await fifth.says("status", /Every corner is taken/);
  await fifth.page.close();
  screen.screenshot("party-lobby");
  await screen.press("party-start");

  // The pad's rail runs from a tenth of its width to nine tenths, as the corner's does on the screen.
  for (const [seat, phone] of phones.entries()) {
    const finger = await phone.touch("pad");
    await finger.move(...(await phone.point("pad", 0.18 + 0.08 * seat)));
    await finger.end();
  }
  for (const [seat, position] of [9000, 8000, 3000, 4000].entries()) await shieldNear(screen, seat, position);
  const thumb = await phones[1].touch("catch");
  await screen.sees(/^shield 1: .* down$/);
  assert.ok(screen.find(/^shield 0: .* up$/));
  await Promise.all([phones[0].screenshot("phone-upright"), phones[1].screenshot("phone-sideways")]);
  await thumb.end();
  await screen.sees(/^shield 1: .* up$/);

  await phones[2].lock(true);
  await screen.sees(/^a warlord holds 2$/);
  await screen.sees(/^QR code/);
  screen.screenshot("party-match");
  await phones[2].lock(false);
  await phones[3].page.reload();
  await phones[3].says("corner", CORNERS[3]);
  await screen.until("every phone back", () => !screen.find(/^a warlord holds|^QR code/));
  await (await phones[3].touch("pad", 0.02)).end();
  await shieldNear(screen, 3, 0);

  const results = await Promise.all(phones.map((phone) => phone.says("status", /You won|is over/)));
  assert.equal(results.filter((result) => result === "You won!").length, 1);
  const loser = phones.slice(0, 3).find((_, seat) => results[seat] !== "You won!");
  assert.ok((await loser.page.evaluate(() => window.buzzes)).includes(200));
  await screen.sees(new RegExp(NAMES[results.indexOf("You won!")]));

  const played = await screen.until("the record", () => recordOf(screen)[0]);
  assert.equal(played.won, results[0] === "You won!");
  assert.deepEqual(played.rivals, NAMES.slice(1).map((name) => ({ friend: { name } })));
});

test("a screen reader finds a name, a slider and a button, and can play with them beside the keys", async (t) => {
  const args = "play --seats human,empty,phone,empty --mode classic --wins 99 --json".split(" ");
  const [screen, newPhone] = [await BigScreen.open(t, FEW_FRAMES, ...args), await Phone.shop(t)];
  const { page } = await newPhone((await screen.log.waitFor("invite")).link);
  await page.waitForSelector("::-p-aria(Bottom right)");
  await page.waitForSelector('::-p-aria([name="Your name"][role="textbox"])');
  await (await page.waitForSelector('::-p-aria([name="Your shield, from left to right"][role="slider"])')).press("End");
  await shieldNear(screen, 2, 10_000);
  await (await page.waitForSelector('::-p-aria([name="Catch"][role="button"])')).evaluate((button) => button.click());
  await screen.sees(/^shield 2: .* down$/);
  screen.xdotool("keydown a");
  await shieldNear(screen, 0, 10_000);
});

test("a party joins a room together, and plays there under its phones' names", async (t) => {
  const host = start(t, ..."host --seats remote,remote,easy,easy --mode siege --variant glass --variant blitz --headless --json".split(" "));
  const { screen, phones } = await partyOf(t, 2);
  await screen.press("title-join");
  await screen.press("join-field");
  screen.xdotool(`type ${(await host.log.waitFor("invite")).invite}`);
  screen.xdotool("key Return");
  await phones[1].says("status", /Hold Catch/);
  screen.screenshot("party-online");
  const { players } = await host.log.waitFor("result");
  assert.deepEqual([0, 1].map((seat) => players.find((player) => player.seat === seat).name), NAMES.slice(0, 2));
  const { won } = players.find(({ seat }) => seat === 0);
  await phones[0].says("status", won ? /You won/ : /is over/);
  const played = await screen.until("the record", () => recordOf(screen)[0]);
  assert.deepEqual([played.won, played.rivals[0].friend.name], [won, NAMES[1]]);
});
