// The native game, as real processes.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { Log } from "./log.js";

export const WEB_CLIENT = fileURLToPath(new URL("../../../target/web", import.meta.url));
/** Not loopback, so the page is as insecure a context as it is on a real LAN. */
export const LAN_ADDRESS = "10.77.0.1";

const scratch = mkdtempSync(join(tmpdir(), "bulwark-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

const inOwnHome = (home = scratchFolder()) => ({ env: { ...process.env, BULWARK_HOME: home } });

/** Runs a command with --json to its end, and returns its result. */
export function run(...args) {
  return runIn(scratchFolder(), ...args);
}

/** The same, with the files of an earlier process. */
export async function runIn(home, ...args) {
  const { stdout } = await promisify(execFile)(process.env.BULWARK, [...args.map(String), "--json"], inOwnHome(home));
  return JSON.parse(stdout);
}

/** The four corners at a tick of a replay. */
export async function cornersAt(replay, tick) {
  const file = join(scratchFolder(), "state.json");
  await run("replay", replay, "--verify", "--ticks", tick, "--save-state", file);
  return JSON.parse(readFileSync(file, "utf8")).state.arena.corners;
}

/** Where a seat's shield stood at a tick of a replay, from 0 to 10,000 along its rail. */
export async function shieldAt(replay, seat, tick) {
  return (await cornersAt(replay, tick))[seat].shield;
}

/** Starts a command that lasts until `stop`, or until the test ends. */
export function start(test, ...args) {
  return startIn(scratchFolder(), test, ...args);
}

/** The same, with the files of an earlier process. */
export function startIn(home, test, ...args) {
  return follow(test, spawn(process.env.BULWARK, args.map(String), inOwnHome(home)));
}

/** Starts an X server. Returns its value for DISPLAY, and what stops it. */
export async function startDisplay() {
  const screen = spawn("Xvfb", "-screen 0 800x600x24 -displayfd 1 -nolisten tcp".split(" "));
  const [number] = await once(createInterface({ input: screen.stdout }), "line");
  return { DISPLAY: `:${number}`, stop: () => screen.kill() };
}

/** Like `start`, on a display of its own. Few frames leave the processor to the browser. */
export async function startInWindow(test, ...args) {
  const { DISPLAY, stop } = await startDisplay();
  const { env } = inOwnHome();
  writeFileSync(join(env.BULWARK_HOME, "settings.toml"), "frame_limit = 10\n");
  const game = follow(test, spawn(process.env.BULWARK, args.map(String), { env: { ...env, DISPLAY, LP_NO_RAST: "true" } }));
  test.after(stop);
  return game;
}

function follow(test, child) {
  const log = new Log();
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => log.add(line));
  const closed = once(child, "close");
  const stop = () => {
    child.kill("SIGINT");
    return closed;
  };
  test.after(stop);
  return { log, stop, crash: () => child.kill("SIGKILL") };
}

/** A headless host, with its link. Its match is too long to end during a test. */
export async function host(test, seats, ...flags) {
  const usual = ["--headless", "--json", "--autopilot", "hard", "--wins", 20, "--seed", 7, "--web", WEB_CLIENT];
  const peer = start(test, "host", "--seats", seats, ...usual, ...flags);
  return { ...peer, link: (await peer.log.waitFor("invite")).link };
}

let nextPort = 4100;

/** Starts `bulwark serve`, and returns its address. */
export async function serve(test, folder = WEB_CLIENT, ...flags) {
  const address = `${LAN_ADDRESS}:${nextPort++}`;
  const { log } = start(test, "serve", "--listen", address, "--web", folder, ...flags);
  await log.until("the server", () => fetch(`http://${address}/`).catch(() => undefined));
  return address;
}
