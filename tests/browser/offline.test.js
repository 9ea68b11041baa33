import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./support/log.js";
import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

/** Runs in the page. Notes what it asks of the browser, and offers Safari's audio session. */
function noteRequests() {
  window.asked = [];
  navigator.audioSession = { type: "auto" };
  for (const [owner, name] of [[WakeLock, "request"], [WakeLockSentinel, "release"], [StorageManager, "persist"]]) {
    const usual = owner.prototype[name];
    owner.prototype[name] = function (...values) {
      window.asked.push(name);
      return usual.apply(this, values);
    };
  }
}

test("the client can be installed, and plays once its server is gone", async (t) => {
  let stopServer;
  const address = await staticHost({ after: (stop) => t.after((stopServer = stop)) });
  // This stands in for https.
  const player = await Player.arrive(t, { flags: [`--unsafely-treat-insecure-origin-as-secure=${new URL(address).origin}`] });
  await player.page.evaluateOnNewDocument(noteRequests);
  await player.open(address);
  await player.sees(/^Quick play$/);
  await until("the copy", () => player.page.evaluate(async () => Boolean(await caches.match("."))));
  const devtools = await player.page.createCDPSession();
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  stopServer();
  await devtools.send("Network.clearBrowserCache");
  await player.reload();
  await player.press("Quick play");
  await player.sees(/^shield 3:/);

  await t.test("a match keeps the screen on, sounds on a silent iPhone, and has its storage persist", async () => {
    const asks = (name) => until(name, () => player.page.evaluate((name) => window.asked.includes(name), name));
    await asks("request");
    await asks("persist");
    assert.equal(await player.page.evaluate(() => navigator.audioSession.type), "playback");
    await player.page.keyboard.press("Escape");
    await asks("release");
  });
});
