import assert from "node:assert/strict";
import { test } from "node:test";

import { run } from "./support/native.js";
import { Player } from "./support/player.js";
import { staticHost } from "./support/static-host.js";

const SEATS = [
  "hard,hard,hard,hard",
  "easy,medium,hard,random",
  "tron,hard,medium,easy",
  "medium,empty,hard,idle",
  "champion,tron,empty,easy",
];
/** Flags, and the same options as JSON. */
const OPTIONS = [
  [[], {}],
  [["--ghosts", "--wins", 2], { ghosts: true, wins: 2 }],
  [["--teams", "--ball-speed", "fast"], { teams: true, ball_speed: "fast" }],
  [["--no-catching", "--balls", 1], { catching: false, balls: 1 }],
  ...["courtyard", "forge", "mill", "whirlpool", "crypt", "fair", "granary", "sentries"].map((arena) => [
    ["--mode", "siege", "--arena", arena],
    { mode: "siege", arena },
  ]),
  [["--runes", "--variant", "plunder"], { mode: "siege", runes: true, variants: ["plunder"] }],
  [["--mode", "siege", "--teams", "--wins", 2], { mode: "siege", teams: true, wins: 2 }],
];

test("100 seeded whole matches end on the same checksums in wasm as natively", async (t) => {
  const player = await Player.arrive(t, { viewport: { width: 64, height: 64 } });
  await player.open(await staticHost(t));
  await player.page.waitForFunction(() => window.bulwark);

  const checksums = new Set();
  for (let match = 0; match < 100; match += 1) {
    const seed = Math.imul(match, 0x9e3779b1) >>> 0;
    const [seats, [flags, options]] = [SEATS[match % SEATS.length], OPTIONS[match % OPTIONS.length]];
    const [native, wasm] = await Promise.all([
      run("simulate", "--seats", seats, "--seed", seed, ...flags),
      player.page.evaluate((...args) => window.bulwark.simulate(...args), seats, seed, JSON.stringify(options)),
    ]);
    assert.notEqual(native.winner, null);
    assert.deepEqual({ ...JSON.parse(wasm), takeovers: [] }, native, `${seats} ${flags.join(" ")}`);
    checksums.add(native.checksum);
  }
  assert.equal(checksums.size, 100);
});
