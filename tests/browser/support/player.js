// A person with a browser of their own, who reads the screen through the game's outline.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { DEADLINE_MS, Log } from "./log.js";
import { LAN_ADDRESS, scratchFolder, startDisplay } from "./native.js";

/** Coarse unless someone will look, because the processor draws every pixel. */
const deviceScaleFactor = process.env.SCREENSHOTS ? 1 : 0.25;
export const DESKTOP = { width: 800, height: 600, deviceScaleFactor };
export const PHONE = { width: 360, height: 640, deviceScaleFactor, hasTouch: true, isMobile: true };

/** Two presses in one place are a double click unless this long apart. */
const DOUBLE_CLICK_MS = 800;
/** An edge that hides some of the page has an arrow this deep, which takes a press for itself. */
const ARROW_PIXELS = 30;

/** Puppeteer's usual flags would spare a hidden tab what a real one suffers. */
const THROTTLING_OFF = [
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
];

export class Player {
  log = new Log();
  downloads = scratchFolder();
  #outline = { widgets: [], texts: [] };
  #faults = [];
  #draws = true;
  #lastPress = [Infinity, Infinity];

  /**
   * The test fails if the page throws, panics, or asks any other machine for anything. Most tests
   * read only the outline, and drawing would take most of their time, so it has to be asked for.
   */
  static async arrive(test, { viewport = DESKTOP, flags = [], draws = false } = {}) {
    const player = new Player();
    player.#draws = draws || Boolean(process.env.SCREENSHOTS);
    player.browser = await puppeteer.launch({
      executablePath: process.env.CHROMIUM,
      args: ["--no-sandbox", "--no-proxy-server", "--enable-unsafe-swiftshader", ...flags],
      ignoreDefaultArgs: THROTTLING_OFF,
      defaultViewport: viewport,
      downloadBehavior: { policy: "allow", downloadPath: player.downloads },
      timeout: DEADLINE_MS,
    });
    return player.#settleIn(test);
  }

  /** The same over WebDriver BiDi. Firefox has WebGL only where there is a display. */
  static async arriveInFirefox(test) {
    const player = new Player();
    const { DISPLAY, stop } = await startDisplay();
    try {
      player.browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: process.env.FIREFOX,
        headless: false,
        env: { ...process.env, DISPLAY, HOME: scratchFolder(), LP_NUM_THREADS: "1" },
        extraPrefsFirefox: { "layout.frame_rate": 10, "network.proxy.type": 0 },
        defaultViewport: { width: 400, height: 300 },
        timeout: DEADLINE_MS,
      });
      // A hook that fails skips those after it, and a display that is left would hold the run up.
      player.browser.once("disconnected", stop);
      return await player.#settleIn(test);
    } finally {
      test.after(stop);
    }
  }

  async #settleIn(test) {
    test.after(async () => {
      await this.browser.close();
      assert.deepEqual(this.#faults, []);
    });
    await this.#watch((await this.browser.pages())[0]);
    return this;
  }

  /** Someone else in a new tab of the same browser, which hides this one. */
  async inNewTab() {
    const player = new Player();
    player.#faults = this.#faults;
    player.#draws = this.#draws;
    await player.#watch(await this.browser.newPage());
    await player.page.bringToFront();
    return player;
  }

  async #watch(page) {
    this.page = page;
    page.setDefaultTimeout(DEADLINE_MS);
    page.on("console", (message) => this.#hear(message.text()));
    page.on("pageerror", (error) => {
      // Firefox reports a refused websocket this way, as when a test's host ends before its guests.
      if (!/establish a connection to the server at ws:/.test(error.stack)) this.#faults.push(error.stack);
    });
    page.on("request", (request) => {
      if (new URL(request.url()).hostname !== LAN_ADDRESS) this.#faults.push(`asked for ${request.url()}`);
    });
    if (this.#draws) return;
    await page.evaluateOnNewDocument(() => {
      Object.defineProperty(WebGLRenderingContext.prototype, "drawElementsInstanced", { get: () => () => {}, set() {} });
    });
  }

  #hear(line) {
    if (line.startsWith("{") && line.includes('"widgets":')) {
      this.#outline = JSON.parse(line);
      return;
    }
    if (line.includes("panicked")) this.#faults.push(line);
    this.log.add(line);
  }

  async open(address) {
    await this.page.goto(`${address}${/[?#]/.test(address) ? "&" : "?"}outline&json`);
  }

  async reload() {
    await this.page.reload();
    this.#outline = { widgets: [], texts: [] };
  }

  get outline() {
    return this.#outline;
  }

  /** The text of all the replays in the browser's database. */
  storedReplays() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("bulwark-replays"));
      const pieces = await answer(database.transaction("pieces").objectStore("pieces").getAll());
      database.close();
      return pieces.map(({ text }) => text).join("");
    });
  }

  /** Waits until the match in storage has gone on for two more lines, a second each. Returns its tick. */
  async playOn() {
    const storedTick = async () => {
      const ticks = (await this.storedReplays()).matchAll(/\],"tick":(\d+)/g);
      return Math.max(0, ...[...ticks].map(([, tick]) => tick));
    };
    const tick = (await storedTick()) + 240;
    await this.#until(`tick ${tick}`, async () => (await storedTick()) >= tick);
    return tick;
  }

  /** Waits for a file with this ending to be downloaded, and returns its path. */
  async downloaded(ending) {
    return join(this.downloads, await this.#until("the download", () => readdirSync(this.downloads).find((name) => name.endsWith(ending))));
  }

  downloadedReplay() {
    return this.downloaded(".replay");
  }

  #until(what, check) {
    return this.log.until(what, () => {
      assert.deepEqual(this.#faults, []);
      return check();
    }).catch((error) => assert.fail(`${error.message}\nOn screen: ${JSON.stringify(this.#outline)}`));
  }

  /** Waits for a text or a widget's label that matches, and returns it. */
  sees(pattern) {
    return this.#until(pattern, () =>
      [...this.#outline.texts, ...this.#outline.widgets.map(({ label }) => label)].find((text) => pattern.test(text)),
    );
  }

  /** Waits for the curtain's message to match. */
  async isTold(pattern) {
    const visibleText = () => this.page.$eval("#curtain", (curtain) => (curtain.hidden ? "" : curtain.innerText));
    await this.#until(pattern, async () => pattern.test(await visibleText()));
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame += 1) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Clicks or taps the widget with this id or label, after scrolling to it. `index` picks among several with one label. */
  async press(label, index = 0) {
    const { height, hasTouch } = this.page.viewport();
    const [x, y] = await this.#until(`"${label}"`, async () => {
      const centre = () => {
        const rect = this.#outline.widgets.filter((widget) => widget.id === label || widget.label === label)[index]?.rect;
        return rect && [rect[0] + rect[2] / 2, rect[1] + rect[3] / 2];
      };
      const before = centre();
      await this.frames(2);
      if (!before || String(before) !== String(centre())) return undefined;
      const [above, below] = this.#outline.scrolls.map((hidden) => (hidden ? ARROW_PIXELS : 0));
      if (before[1] > above && before[1] < height - below) return before;
      await this.#scroll(Math.sign(before[1] - height / 2));
      return undefined;
    });
    if (Math.hypot(x - this.#lastPress[0], y - this.#lastPress[1]) < 40) await sleep(DOUBLE_CLICK_MS);
    this.#lastPress = [x, y];
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(2);
  }

  /** Clicks a widget with one of these ids or labels, if one is there, and gives the game time to show the effect. */
  async pressIfShown(labels) {
    const rect = this.#outline.widgets.find(({ id, label }) => labels.includes(id) || labels.includes(label))?.rect;
    if (!rect) return;
    await this.page.mouse.click(rect[0] + rect[2] / 2, rect[1] + rect[3] / 2);
    await Promise.all([this.frames(2), sleep(DOUBLE_CLICK_MS)]);
  }

  async #scroll(way) {
    const { height, hasTouch } = this.page.viewport();
    if (!hasTouch) return this.page.mouse.wheel({ deltaY: 100 * way });
    const finger = await this.page.touchscreen.touchStart(4, height / 2);
    await finger.move(4, height / 2 - (way * height) / 3);
    await this.frames(2);
    return finger.end();
  }

  /** As a phone does to a page in the background. */
  async loseGraphics() {
    await this.page.evaluate(() => (window.loser = window.gl.getExtension("WEBGL_lose_context")).loseContext());
    await this.isTold(/graphics card/);
  }

  async restoreGraphics() {
    await this.page.evaluate(() => window.loser.restoreContext());
    await this.page.waitForSelector("#curtain", { hidden: true });
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
