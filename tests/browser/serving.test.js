import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { LAN_ADDRESS, scratchFolder, serve, WEB_CLIENT } from "./support/native.js";
import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

test("the download is at most 1.8 MB gzipped", async (t) => {
  const player = await Player.arrive(t);
  await player.open(`http://${await serve(t)}/`);
  await player.sees(/^Quick play$/);
  const transfers = await player.page.evaluate(() =>
    performance.getEntries().flatMap(({ name, transferSize }) => (transferSize ? [{ name, transferSize }] : [])),
  );
  const bytes = transfers.reduce((sum, { transferSize }) => sum + transferSize, 0);
  t.diagnostic(`${bytes} bytes in ${transfers.length} files`);
  assert.ok(transfers.some(({ name }) => name.endsWith(".wasm")));
  assert.ok(bytes <= 1_800_000, `${bytes} bytes`);
});

test("the server hands out the page's files and nothing else", async (t) => {
  const parent = scratchFolder();
  cpSync(WEB_CLIENT, join(parent, "web"), { recursive: true });
  for (const name of ["beside.txt", "web/.hidden.txt", "web/notes.toml"]) writeFileSync(join(parent, name), "private");
  const [, port] = (await serve(t, join(parent, "web"))).split(":");
  // Not fetch, which would tidy the paths.
  const status = async (path) => (await once(get({ host: LAN_ADDRESS, port, path, agent: false }), "response"))[0].resume().statusCode;

  assert.equal(await status("/page.js"), 200);
  for (const path of ["/../beside.txt", "/%2e%2e%2fbeside.txt", "/.hidden.txt", "/notes.toml", "/web/page.js"]) {
    assert.equal(await status(path), 404, path);
  }
});

test("the loading bar shows how much has arrived", async (t) => {
  let finish;
  const page = await staticHost(t, (response, bytes) => {
    const half = bytes.length >> 1;
    response.write(bytes.subarray(0, half));
    finish = () => response.end(bytes.subarray(half));
  });
  const player = await Player.arrive(t);
  await player.open(page);
  await player.page.waitForFunction(() => Math.abs(document.querySelector("progress").value - 0.5) < 0.01);
  await player.screenshot("loading");
  finish();
  await player.page.waitForSelector("#curtain", { hidden: true });
  await player.sees(/^Quick play$/);
});
