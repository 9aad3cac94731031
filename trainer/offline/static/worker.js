/**
 * The service worker. It always asks the server first, and only then looks in what was kept.
 * The server puts `self.settings` before this.
 */

const { release, files } = self.settings;

/** On a train, a request may hang rather than fail. */
const PATIENCE_MS = 4000;

addEventListener("install", (event) => {
  const kept = caches.open(`hexspoke-files-${release}`);
  event.waitUntil(kept.then((cache) => cache.addAll(files)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const replace = async () => {
    const old = (await caches.keys()).filter(
      (name) => /^hexspoke-/.test(name) && !name.endsWith(release),
    );
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(replace());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const wanted =
    request.mode === "navigate" || /^\/(static|tutorial)\//.test(new URL(request.url).pathname);
  if (request.method === "GET" && wanted) event.respondWith(answer(request));
});

let silentUntil = 0;

async function answer(request) {
  const asked = fetch(request).then(async (response) => {
    // A proxy answers for a server that has gone.
    if (response.status === 502 || response.status === 504) throw response;
    if (!response.headers.get("Content-Disposition")?.startsWith("attachment")) {
      await arrival(response);
    }
    silentUntil = 0;
    return response;
  });
  const kept = await find(keptAs(request));
  // Once a page has been waited for in vain, its files are not each waited for again.
  const patience = Date.now() < silentUntil ? 300 : PATIENCE_MS;
  try {
    return await (kept ? Promise.race([asked, givingUp(patience)]) : asked);
  } catch (failure) {
    silentUntil = Date.now() + PATIENCE_MS;
    const instead = kept ?? (request.mode === "navigate" && (await find("/offline")));
    return instead || (failure instanceof Response ? failure : Response.error());
  }
}

/** Waits for the whole body, and fails if it stops coming. Handed on then, it would be a blank page. */
async function arrival(response) {
  const reader = response.clone().body?.getReader();
  try {
    while (reader && !(await Promise.race([reader.read(), givingUp(PATIENCE_MS)])).done);
  } catch (failure) {
    // A browser has only a few connections to each server, so this one must be let go.
    await Promise.allSettled([reader.cancel(), response.body.cancel()]);
    throw failure;
  }
}

const givingUp = (ms) => new Promise((_, reject) => setTimeout(reject, ms));

function keptAs(request) {
  const { pathname, searchParams } = new URL(request.url);
  const practice =
    pathname === "/drills/new" && (searchParams.get("mode") ?? "practice") === "practice";
  return practice ? "/offline/practice" : pathname;
}

const find = (url) => caches.match(url, { ignoreVary: true });
