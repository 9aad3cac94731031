/** Cards as the page shows and names them. Their faces come from the page's `#deck` template. */

import { byId } from "../core/dom.js";
import "./deck.js";

const drawn = (code, face = "glyph") =>
  byId("deck").content.querySelector(`[data-card="${code}"][data-face="${face}"]`);

export const drawCard = (code, face) => drawn(code, face).cloneNode(true);

/** `D of time`. */
export const nameOf = (code) => `${code[1]} of ${drawn(code).dataset.suit}`;

/** For a screen reader: the spokes or digits, never the answer. */
export const wordsFor = (code, face) =>
  drawn(code, face).firstElementChild.getAttribute("aria-label");

/** The columns of a move such as `3-5`, counted from 0. A deal, or no move, has none. */
export const columnsOf = (move) => move?.match(/\d/g)?.map((number) => number - 1) ?? [];

/** A sentence to add for a game's faces, if they need one. */
export const whereValueIs = ({ faces }) =>
  ({
    glyph: "",
    binary: " In bits, the value is the lower row.",
    mixed: " The value is the lower row of bits, or the last hex digit.",
  })[faces];

export const inMoves = (count) => `${count} move${count === 1 ? "" : "s"}`;

/** The top card of the run that a column offers, or undefined for a hole. */
export const offeredBy = (position, column) =>
  position.columns[column].at(-position.offered[column]);
