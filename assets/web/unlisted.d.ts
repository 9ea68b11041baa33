// What browsers have and TypeScript does not list for a page.

interface Navigator {
  audioSession?: { type: string };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface WindowEventMap {
  /** In a service worker. */
  fetch: Event & { request: Request; respondWith(response: Promise<Response>): void };
}
