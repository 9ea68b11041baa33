// A plain web server, as a static host is: no signalling, no gzip, and the page in a subfolder.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

import { LAN_ADDRESS, WEB_CLIENT } from "./native.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Returns the page's address. `sendWasm` may spoil or delay the game's download. */
export async function staticHost(test, sendWasm = (response, bytes) => response.end(bytes)) {
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const bytes = path.startsWith("/games/bulwark/") && (await readFile(join(WEB_CLIENT, name)).catch(() => undefined));
    if (!bytes) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    return name.endsWith(".wasm") ? sendWasm(response, bytes) : response.end(bytes);
  });
  await once(server.listen(0, LAN_ADDRESS), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://${LAN_ADDRESS}:${server.address().port}/games/bulwark/`;
}
