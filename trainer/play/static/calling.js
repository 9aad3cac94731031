/** Call the card: asks for a card's value before the table names it. */

import { timestamp } from "../core/api.js";
import { byId } from "../core/dom.js";
import { characterOf, DIGITS, fillPad } from "../core/keys.js";
import { outbox } from "../core/outbox.js";
import { Stopwatch } from "../core/stopwatch.js";
import { drawCard, offeredBy } from "./cards.js";
import { PAGES } from "./games.js";

const PAUSE_MS = 30000;
const stopwatch = new Stopwatch();
const named = new Set();

/** Settles with the value that was called, or with null if there was no call. */
export async function callCard(game, column) {
  const card = offeredBy(game, column);
  const occasion = `${game.id} ${game.turn} ${card}`;
  if (named.has(occasion)) return null;
  named.add(occasion);
  const answer = await ask(drawCard(card, game.face_of[card]));
  if (!answer) return null;
  const when = { ms: stopwatch.read(PAUSE_MS), answered_at: timestamp() };
  outbox.add(`${PAGES}/${game.id}/calls`, { turn: game.turn, column: column + 1, answer, ...when });
  return answer;
}

function ask(card) {
  const dialog = byId("call");
  byId("call-card").replaceChildren(card);
  fillPad(byId("call-pad"), DIGITS, (key) => dialog.close(key));
  dialog.onkeydown = (event) => {
    event.stopPropagation();
    const key = characterOf(event);
    if (key && !event.repeat && DIGITS.includes(key)) dialog.close(key);
  };
  dialog.returnValue = "";
  dialog.showModal();
  stopwatch.start();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
