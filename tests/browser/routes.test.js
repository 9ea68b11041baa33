import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAgree } from "./support/log.js";
import { WEB_CLIENT, host, serve, start } from "./support/native.js";
import { Player } from "./support/player.js";
import { dropUdp, httpsProxy, nostrRelay, silentStun, turnServer } from "./support/servers.js";
import { staticHost } from "./support/static-host.js";

const TWO_PEOPLE = "human,remote,easy,easy";

/** Waits until both name `via` as their route, and checks that they then play the same match. */
async function assertPlayBy(via, first, second) {
  for (const log of [first, second]) await log.until(via, () => log.events("route").at(-1)?.via === via);
  await assertAgree(first, second, first.tick + 120, first.tick + 360);
}

test("two browsers meet through Nostr from a static host, on a LAN with no STUN", async (t) => {
  const [page, relay, stun] = [await staticHost(t), await nostrRelay(t, "python", 7001), await silentStun(t)];
  const [first, second] = [await Player.arrive(t), await Player.arrive(t)];
  await first.open(`${page}?nostr=${relay}&ice=${stun}&autopilot=hard`);
  await first.press("Host online");
  await first.press("Over the internet");
  const { link } = await first.log.waitFor("invite");
  await second.open(link);
  await second.press("Ready");
  await first.sees(/ms direct/);
  await first.press("Start");
  await assertPlayBy("direct", first.log, second.log);
});

test("a browser plays through TURN, beside a STUN server that never answers", async (t) => {
  const [turn, stun] = [await turnServer(t), await silentStun(t)];
  const ports = "{ 3478, 61000-61099 }";
  dropUdp(t, `udp sport != ${ports} udp dport != ${ports}`);
  const native = await host(t, TWO_PEOPLE, "--no-relay", "--ice", stun, "--ice", turn);
  const player = await Player.arrive(t);
  await player.open(`${native.link}&autopilot=hard`);
  await assertPlayBy("turn", native.log, player.log);
});

test("a browser plays behind an https proxy with a path, where UDP is blocked", async (t) => {
  const { page, authority } = await httpsProxy(t, await serve(t));
  dropUdp(t);
  process.env.SSL_CERT_FILE = authority;
  t.after(() => delete process.env.SSL_CERT_FILE);
  const native = start(t, "host", "--seats", TWO_PEOPLE, "--server", page, "--headless", "--json", "--autopilot", "hard", "--wins", 20);
  const { link } = await native.log.waitFor("invite");
  assert.ok(link.startsWith(`${page}#join=`), link);
  const player = await Player.arrive(t, { flags: ["--ignore-certificate-errors"] });
  await player.open(`${link}&autopilot=hard`);
  await assertPlayBy("server", native.log, player.log);
});

test("old links and plain invites open, and a failure offers the doctor", async (t) => {
  const player = await Player.arrive(t);
  const lobby = await host(t, "human,remote,remote,remote");
  const { invite } = await lobby.log.waitFor("invite");
  await player.open(lobby.link.replace("#", "?"));
  await player.sees(/ms direct/);
  await player.page.evaluate(() => history.back());
  await player.press("Yes, leave");
  await player.sees(/Host online/);
  await player.log.until("the invite to leave the address", () => !player.page.url().includes("join"));
  const arrivals = () => lobby.log.events("notice").filter(({ text }) => /joined/.test(text)).length;
  /** @type {string[]} */
  const requested = [];
  player.page.on("request", (request) => requested.push(request.url().split("#")[0]));
  await player.open(`http://${invite}`);
  await lobby.log.until("the second arrival", () => arrivals() === 2);
  await player.press("Leave");
  await player.press("Yes, leave");
  await player.sees(/Host online/);
  await player.page.goto(`http://${invite.replace("/#", "/or/10.77.0.9_3536/#")}`);
  await lobby.log.until("the third arrival", () => arrivals() === 3);
  const code = invite.split("#")[1];
  assert.ok(requested.some((url) => url.includes("/or/")) && !requested.some((url) => url.includes(code)));

  const server = await serve(t, WEB_CLIENT, "--no-relay");
  dropUdp(t);
  const native = start(t, "host", "--server", server, "--headless", "--json");
  await player.open((await native.log.waitFor("invite")).link);
  await player.sees(/no path/);
  await player.press("Check my network");
  await player.sees(/does not relay play/);
  await player.sees(/UDP seems blocked/);
  await player.screenshot("doctor");
});
