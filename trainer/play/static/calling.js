/** Call the card: asks for a card's value before the table names it. */

import { persist, post } from "../core/api.js";
import { byId } from "../core/dom.js";
import { characterOf, DIGITS, fillPad } from "../core/keys.js";
import { Stopwatch } from "../core/stopwatch.js";
import { drawCard, nameOf, offeredBy } from "./cards.js";
import { PAGES } from "./games.js";

const PAUSE_MS = 30000;
const stopwatch = new Stopwatch();
const named = new Set();

/** Settles with the message to show, or with null if there is no call to report. */
export async function callCard(game, column, onTrouble) {
  const card = offeredBy(game, column);
  const occasion = `${game.id} ${game.turn} ${card}`;
  if (named.has(occasion)) return null;
  named.add(occasion);
  const answer = await ask(card);
  if (!answer) return null;
  const call = { turn: game.turn, column: column + 1, answer, ms: stopwatch.read(PAUSE_MS) };
  // Moves wait behind the call, so that it is judged on the table that it was made at.
  await persist(() => post(`${PAGES}/${game.id}/calls`, call), onTrouble).catch(() => {});
  return `Selected #${nameOf(card)}. ${answer === card[1] ? "Well called." : `You called ${answer}.`}`;
}

function ask(card) {
  const dialog = byId("call");
  byId("call-card").replaceChildren(drawCard(card));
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
