// The time from a touch on a phone to the first frame that shows its shield moved, beside a key's in the same window.
// tests/benchmarks/phone-latency runs this.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { BigScreen, Phone } from "./support/party.js";

const MATCH = "play --seats human,empty,phone,empty --mode classic --wins 99 --ghosts --ball-speed slow --balls 1 --json";
const TRIES = 100;
const TARGET_MS = 25;

const cleanups = [];
const run = { after: (cleanup) => cleanups.unshift(cleanup) };

/** Resolves to the milliseconds from `act` to the next move of a shield. */
async function time(screen, seat, act) {
  const position = () => screen.find(new RegExp(`^shield ${seat}: (\\d+)`))[1];
  // An uneven pause lets the shield stop, and puts the act anywhere within a frame.
  await sleep(300 + 100 * Math.random());
  const before = position();
  const moved = new Promise((resolve) => (screen.onOutline = () => position() !== before && resolve(performance.now())));
  const start = performance.now();
  const [end] = await Promise.all([Promise.race([moved, sleep(2000, undefined, { ref: false })]), act()]);
  // No shield moves between two rounds.
  return end - start;
}

function report(name, delays) {
  const sorted = delays.filter(Number.isFinite).sort((one, other) => one - other);
  const [median, worst] = [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  console.log(`  ${name}: median ${median.toFixed(1)} ms, 95th percentile ${worst.toFixed(1)} ms, of ${sorted.length}`);
  return median;
}

try {
  const screen = await BigScreen.open(run, "", ...MATCH.split(" "));
  const phone = await (await Phone.shop(run))((await screen.log.waitFor("invite")).link);
  await phone.says("corner", /Bottom right/);
  const keyboard = spawn("xdotool", ["-"], { env: screen.env });
  run.after(() => keyboard.kill());
  const points = [await phone.point("pad", 0.45), await phone.point("pad", 0.55)];
  const finger = await phone.touch("pad");
  const [keys, touches] = [[], []];
  for (let count = 0; count < TRIES; count += 1) {
    keys.push(await time(screen, 0, () => keyboard.stdin.write(`key --delay 0 ${"ad"[count % 2]}\n`)));
    touches.push(await time(screen, 2, () => finger.move(...points[count % 2])));
  }
  console.log("To the shield's move, 800x600 with software rendering, and Chromium on the same machine:");
  const [key, touch] = [report("key", keys), report("touch", touches)];
  console.log(`  a touch takes ${(touch - key).toFixed(1)} ms more at the median (target: at most ${TARGET_MS})`);
  process.exitCode = touch - key <= TARGET_MS ? 0 : 1;
} finally {
  for (const cleanup of cleanups) await cleanup();
}
