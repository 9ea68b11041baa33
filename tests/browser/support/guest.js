// Opens an address in Chromium and prints the page's console, for tests in other languages.
// Usage: node guest.js URL      The browser ends with this process.

import puppeteer from "puppeteer-core";

const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--no-sandbox", "--no-proxy-server", "--enable-unsafe-swiftshader"],
  defaultViewport: { width: 400, height: 300, deviceScaleFactor: 0.25 },
  pipe: true,
  timeout: 0,
  userDataDir: "profile",
});
const [page] = await browser.pages();
page.on("console", (message) => process.stdout.write(`${message.text()}\n`));
// The drawing is not what is tested, and would take most of the processor.
await page.evaluateOnNewDocument(() => {
  Object.defineProperty(WebGLRenderingContext.prototype, "drawElementsInstanced", { get: () => () => {}, set() {} });
});
await page.goto(`${process.argv[2]}&outline`, { timeout: 0 });
