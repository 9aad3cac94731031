/** Waits for a game's review, showing its progress and then its words. */

import { get, persist } from "../core/api.js";
import { byId, element } from "../core/dom.js";
import { GAMES, PAGES } from "./games.js";

const LONGEST_WAIT_MS = 1500;

/** Settles with the review. Its `line` has the `moves` and `positions` to step through. */
export async function awaitReview(id) {
  const ask = (url) =>
    persist(
      () => get(url),
      (reason) => report(`${reason} Trying again…`),
    );
  for (let wait = 300; ; wait = Math.min(1.5 * wait, LONGEST_WAIT_MS)) {
    const review = await ask(`${GAMES}/${id}/review`);
    if (review.finding) {
      const { words, line } = await ask(`${PAGES}/${id}/findings`);
      report(...words);
      byId("progress").hidden = true;
      return { ...review, line };
    }
    const queue = `Waiting: ${review.ahead} ahead of yours.`;
    report("Reviewing this game…", review.ahead ? queue : "You can leave this page and come back.");
    byId("progress").value = review.progress;
    await new Promise((done) => setTimeout(done, wait));
  }
}

function report(headline, ...paragraphs) {
  if (byId("findings").textContent === headline + paragraphs.join("")) return;
  const rest = paragraphs.map((text) => element("p", {}, text));
  byId("findings").replaceChildren(element("h2", {}, headline), ...rest);
}
