/** `localStorage` as JSON. Where a browser refuses it, things last only as long as the page. */

const PREFIX = "hexspoke.";
const fallback = new Map();

export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

export function load(key) {
  try {
    return fallback.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Whether it will be lost with the page. */
export const isFleeting = (key) => fallback.has(key);

let askedToPersist = false;

/** Asks the browser not to clear what is saved. Only a secure context can, and it may be refused. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

export function remove(key) {
  fallback.delete(key);
  if (stored().includes(key)) localStorage.removeItem(PREFIX + key);
}

/** `react` hears each value that another tab saves under `key`. */
export function watch(key, react) {
  addEventListener("storage", (event) => event.key === PREFIX + key && react(load(key)));
}

export const keys = () => [...fallback.keys(), ...stored()];

function stored() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
