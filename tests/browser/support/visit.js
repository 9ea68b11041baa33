// Opens an address in Chromium and prints the page's JSON lines, for the benchmarks.

import { Player } from "./player.js";

const player = await Player.arrive({ after() {} }, { draws: true });
process.on("SIGTERM", () => player.browser.close().finally(() => process.exit()));
player.log.add = (line) => line.startsWith("{") && console.log(line);
await player.page.goto(`${process.argv[2]}&json`);
