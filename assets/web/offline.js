// Keeps a copy of the game for when the network is gone. Browsers allow that only over https.

const FRONT_PAGE = new URL(".", location.href).href;
/** Each build gives its files another stamp. */
const STAMP = new URL(import.meta.url).search;

/** Call this once the game has loaded, so that the page knows all of its files. */
export async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("./offline-worker.js");
  const cache = await caches.open(FRONT_PAGE);
  const page = await fetch(FRONT_PAGE);
  // The server may have moved on to another build, whose page would not fit these files.
  if (!(await page.clone().text()).includes(STAMP)) return;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = new Set(loaded.filter((url) => url.endsWith(STAMP) || url.endsWith(".wasm")));
  const kept = (await cache.keys()).map(({ url }) => url);
  // The page comes after its files, so that a copy is never half of one build.
  await cache.addAll([...files].filter((url) => !kept.includes(url)));
  await cache.put(FRONT_PAGE, page);
  const isOld = (/** @type {string} */ url) => url !== FRONT_PAGE && !files.has(url) && !url.endsWith(STAMP);
  await Promise.all(kept.filter(isOld).map((url) => cache.delete(url)));
}
