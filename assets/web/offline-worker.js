// Answers from the copy that offline.js keeps. The page itself comes from the network if it can,
// since an old one could not join a match. Every other file has its build in its address.

/** @param {Request} request */
async function answer(request) {
  if (request.mode !== "navigate") return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  const kept = () => caches.match(new URL(".", request.url), { ignoreVary: true });
  return fetch(request).catch(async () => (await kept()) ?? Response.error());
}

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
