// Phones without a window. long/party.test.js plays a whole match with one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { start } from "./support/native.js";
import { Phone } from "./support/party.js";

/** A room hears of a new name within a quarter of a second, and prints nothing for it. */
const NAMING_MS = 1000;

/** In the page: opens a second controller's websocket, sends the messages, and gives the code with which it closes. */
function closeCode(messages, pass) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/socket`, ["bulwark-phone-1", pass]);
    const heartbeat = setInterval(() => socket.readyState === WebSocket.OPEN && socket.send('{"name":""}'), 500);
    socket.onopen = () => messages.forEach((message) => socket.send(message));
    socket.onclose = ({ code }) => resolve(code, clearInterval(heartbeat));
  });
}

test("phones at a host and at a guest play one online match, within the limits", async (t) => {
  const host = start(t, ..."host --seats phone,remote,remote,hard --wins 20 --headless --json".split(" "));
  const { invite, link } = await host.log.waitFor("invite");
  const guest = start(t, "join", invite, ..."--seats phone,phone --headless --json".split(" "));
  const guestLink = (await guest.log.waitFor("invite")).link;
  const newPhone = await Phone.shop(t);
  const [ann, bo] = [await newPhone(link), await newPhone(guestLink, { language: "xx,de-AT;q=0.9,en;q=0.8" })];
  await ann.says("corner", /Top left/);
  await ann.says("status", /Hold Catch/);
  await bo.page.waitForSelector("#emblems :nth-child(2).own");
  await bo.page.type("#name", "<i>Bo");

  const [code, hostsCode] = [guestLink, link].map((it) => it.split("#")[1]);
  const closed = (messages, pass = `${code}.tab.device`) => bo.page.evaluate(closeCode, messages, pass);
  assert.equal(await closed([], `${hostsCode}.tab.device`), 4001);
  assert.equal(await ann.page.evaluate(closeCode, [], `${hostsCode}.tab.device`), 4002);
  const name = (length) => JSON.stringify({ name: "a".repeat(length) });
  for (const messages of [[name(1024)], Array(1200).fill(name(1)), ["steer"]]) assert.equal(await closed(messages), 1006);
  assert.ok(await bo.page.$("#controls:not([inert])"));

  await sleep(NAMING_MS);
  await guest.stop();
  await host.log.until("the phone's name", () => host.log.events("notice").some(({ text }) => text.includes("<i>Bo")));
});
