// A native window that a test reads and clicks, and the phones around it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import puppeteer from "puppeteer-core";

import { DEADLINE_MS, Log, until } from "./log.js";
import { LAN_ADDRESS, scratchFolder, startDisplay } from "./native.js";

export const UPRIGHT = { width: 390, height: 750, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, width: 800, height: 340, isLandscape: true };

export class BigScreen {
  log = new Log();
  home = scratchFolder();
  outline = { widgets: [], texts: [] };
  /** Called with each new outline. */
  onOutline = () => {};

  static async open(test, settings, ...args) {
    const screen = new BigScreen();
    const { DISPLAY, stop } = await startDisplay();
    writeFileSync(join(screen.home, "settings.toml"), settings);
    screen.env = { ...process.env, DISPLAY, BULWARK_HOME: screen.home, BULWARK_OUTLINE: "1" };
    const game = spawn(process.env.BULWARK, args, { env: screen.env });
    const closed = once(game, "close");
    test.after(async () => {
      game.kill("SIGINT");
      await closed;
      stop();
    });
    for (const input of [game.stdout, game.stderr]) createInterface({ input }).on("line", (line) => screen.#hear(line));
    await screen.until("the window", () => screen.outline.size);
    screen.xdotool("search --name Bulwark windowmove 0 0 windowsize 800 600");
    await screen.until("the window to fit", () => screen.outline.size[0] === 800);
    return screen;
  }

  #hear(line) {
    if (!line.includes('"widgets":')) return this.log.add(line);
    this.outline = JSON.parse(line);
    this.onOutline();
  }

  xdotool(words) {
    execFileSync("xdotool", words.split(" "), { env: this.env });
  }

  until(what, check) {
    return until(what, check, () => `${this.log.lines.slice(-9).join("\n")}\n${JSON.stringify(this.outline)}`);
  }

  /** The first text that matches, as `match` gives it. */
  find(pattern) {
    return this.outline.texts.map((text) => text.match(pattern)).find(Boolean);
  }

  sees(pattern) {
    return this.until(pattern, () => this.find(pattern));
  }

  async press(id) {
    const inSight = (widget) => widget.id === id && widget.rect[1] < this.outline.size[1];
    const [x, y, width, height] = (await this.until(id, () => this.outline.widgets.find(inSight))).rect;
    this.xdotool(`mousemove ${Math.round(x + width * 0.8)} ${Math.round(y + height / 2)} click 1`);
  }

  screenshot(name) {
    const file = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.png`);
    if (file) execFileSync("sh", ["-c", 'xwd -root -silent | xwdtopnm 2>/dev/null | pnmtopng >"$0"', file], { env: this.env });
  }
}

export class Phone {
  /** Gives a function that makes phones, each with a storage of its own. None may throw, or ask another machine. */
  static async shop(test) {
    const browser = await puppeteer.launch({
      executablePath: process.env.CHROMIUM,
      args: ["--no-sandbox", "--no-proxy-server"],
      timeout: DEADLINE_MS,
    });
    const faults = [];
    test.after(async () => {
      await browser.close();
      assert.deepEqual(faults, []);
    });
    return async (link, { viewport = UPRIGHT, language = "en-GB,en;q=0.9" } = {}) => {
      const phone = new Phone();
      const page = (phone.page = await (await browser.createBrowserContext()).newPage());
      page.setDefaultTimeout(DEADLINE_MS);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("request", (request) => /^data:/.test(request.url()) || request.url().includes(LAN_ADDRESS) || faults.push(request.url()));
      await page.setViewport(viewport);
      await page.setExtraHTTPHeaders({ "accept-language": language });
      await page.evaluateOnNewDocument(() => {
        window.buzzes = [];
        navigator.vibrate = (pattern) => window.buzzes.push(pattern[0]);
      });
      await page.goto(link);
      return phone;
    };
  }

  text(id) {
    return this.page.$eval(`#${id}`, (element) => element.textContent);
  }

  async says(id, pattern) {
    let text;
    await until(pattern, async () => pattern.test((text = await this.text(id))), () => text);
    return text;
  }

  /** A point of an element, at this share of its width. */
  async point(id, share = 0.5) {
    const { x, y, width, height } = await (await this.page.$(`#${id}`)).boundingBox();
    return [x + share * width, y + height / 2];
  }

  /** Puts a finger down, and returns it. */
  async touch(id, share) {
    return this.page.touchscreen.touchStart(...(await this.point(id, share)));
  }

  /** Does to the page what the lock button does. */
  lock(isLocked) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isLocked);
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
