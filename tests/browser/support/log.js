// Waiting, and the JSON lines that native peers and pages both print.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const DEADLINE_MS = Number(process.env.DEADLINE_MS ?? 120_000);

/** Resolves to the first truthy result of `check`. `explain` adds to the message of a timeout. */
export async function until(what, check, explain = () => "") {
  const deadline = Date.now() + DEADLINE_MS;
  for (;;) {
    const result = await check();
    if (result) return result;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}\n${explain()}`);
    await sleep(50);
  }
}

export class Log {
  lines = [];
  #events = [];

  add(line) {
    this.lines.push(line);
    if (line.startsWith("{")) this.#events.push(JSON.parse(line));
  }

  events(kind) {
    return this.#events.filter(({ event }) => event === kind);
  }

  until(what, check) {
    return until(what, check, () => this.lines.slice(-20).join("\n"));
  }

  /** The event of this kind with this number, counted from 0. */
  waitFor(kind, index = 0) {
    return this.until(`a ${kind} event`, () => this.events(kind)[index]);
  }

  get tick() {
    return this.events("checksum").at(-1)?.tick ?? 0;
  }

  waitForTick(tick) {
    return this.until(`tick ${tick}`, () => this.tick >= tick);
  }
}

/** Checks that two peers have each logged the same checksum at every 120th tick of a span. */
export async function assertAgree(first, second, fromTick, toTick) {
  await Promise.all([first.waitForTick(toTick), second.waitForTick(toTick)]);
  const [ours, theirs] = [first, second].map((log) =>
    log.events("checksum").filter(({ tick }) => tick > fromTick && tick <= toTick),
  );
  assert.equal(ours.length, Math.floor(toTick / 120) - Math.floor(fromTick / 120));
  assert.deepEqual(ours, theirs);
  assert.deepEqual([...first.events("desync"), ...second.events("desync")], []);
}
