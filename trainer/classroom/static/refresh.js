/** Keeps part of a page up to date, and carries on by itself after a sleep or a restart. */

import { get, Refused } from "../core/api.js";

const EVERY_MS = 3000;

/** `region` is made by the `refreshing` macro. */
export async function keepFresh(region) {
  const part = region.querySelector("[data-part]");
  const trouble = region.querySelector("[data-trouble]");
  for (let shown = part.innerHTML; ; ) {
    await pause();
    if (document.hidden) continue;
    try {
      const { html } = await get(region.dataset.refresh);
      // Replacing a button between press and release would lose the click.
      if (html !== shown && !part.matches(":active")) {
        replace(part, html);
        shown = html;
      }
      trouble.hidden = true;
    } catch (error) {
      // Signed out, or the class has gone: the page itself says what to do.
      if (error instanceof Refused) return location.replace(location.pathname);
      if (trouble.hidden) trouble.textContent = `${error.message} Trying again…`;
      trouble.hidden = false;
    }
  }
}

/** Ends early when the page is looked at again, or the network returns. */
function pause() {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, EVERY_MS);
    for (const type of ["visibilitychange", "online"]) {
      addEventListener(type, resolve, { signal: waiting.signal });
    }
  }).finally(() => waiting.abort());
}

function replace(part, html) {
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  part.innerHTML = html;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
