import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./support/log.js";
import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

test("the client can be installed, and plays once its server is gone", async (t) => {
  let stopServer;
  const address = await staticHost({ after: (stop) => t.after((stopServer = stop)) });
  // This stands in for https.
  const player = await Player.arrive(t, { flags: [`--unsafely-treat-insecure-origin-as-secure=${new URL(address).origin}`] });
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
});
