/**
 * Posts that must arrive: kept across dropouts and reloads, sent in order, and only for the player
 * who made them. Their routes store a repeat once, so two tabs may both send one.
 *
 * Events: `delivered` and `refused` (detail: `{ url, body, reply }` or `{ url, body, error }`),
 * and `trouble`.
 */

import { checkPlayer, persist, post } from "./api.js";
import { player } from "./player.js";
import { keys, load, remove, save } from "./storage.js";

class Outbox extends EventTarget {
  /** Why nothing is getting through, or null. */
  trouble = null;
  #sending = false;
  #count = 0;
  /** This tab's own letters: it must hear their replies even if another tab sends them first. */
  #mine = new Map();

  get letters() {
    const kept = keys().filter((key) => key.startsWith(`outbox.${player.id}.`));
    return [...new Set([...kept, ...this.#mine.keys()])]
      .sort()
      .map((key) => ({ key, ...(this.#mine.get(key) ?? load(key)) }))
      .filter((letter) => letter.url);
  }

  add(url, body) {
    const key = `outbox.${player.id}.${Date.now()}.${String(this.#count++).padStart(6, "0")}`;
    this.#mine.set(key, { url, body });
    save(key, { url, body });
    this.flush();
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    for (let [letter] = this.letters; letter; [letter] = this.letters) {
      const outcome = await persist(
        () => this.#deliver(letter),
        (reason) => {
          this.trouble = reason;
          this.dispatchEvent(new Event("trouble"));
        },
      ).catch((error) => ({ error }));
      this.trouble = null;
      this.#mine.delete(letter.key);
      remove(letter.key);
      const detail = { ...letter, ...outcome };
      this.dispatchEvent(new CustomEvent(outcome.error ? "refused" : "delivered", { detail }));
    }
    this.#sending = false;
  }

  async #deliver({ url, body }) {
    try {
      return { reply: await post(url, body) };
    } catch (error) {
      // If its player has been signed out, the letter waits for them to come back.
      if (error.status === 404) await checkPlayer();
      throw error;
    }
  }
}

export const outbox = new Outbox();
