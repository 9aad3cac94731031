/** The digits on a coached game's cards, and peeking at a card that has none. */

import { outbox } from "../core/outbox.js";
import { offeredBy } from "./cards.js";
import { PAGES } from "./games.js";

export class Digits {
  /** Whether the next tap on a card is a peek. */
  peeking = false;
  #hand;
  /** Cards whose digit came back, with the game as it was then. The server may not know yet. */
  #back = [];

  constructor(hand) {
    this.#hand = hand;
  }

  /** The cards that show their digit. */
  get labelled() {
    const { columns, labelled, face_of: faces } = this.#hand.position;
    const back = this.#backSince(1).map(({ card }) => card);
    const alike = (card) => (other) => other[1] === card[1] && faces[other] === faces[card];
    return columns.flat().filter((card) => labelled.includes(card) || back.some(alike(card)));
  }

  /** Whether one came back at this turn, so that the move is no evidence of reading. */
  get helped() {
    return this.#backSince(0).length > 0;
  }

  isBare(card) {
    return this.#hand.position.face_of[card] !== "hex" && !this.labelled.includes(card);
  }

  /** Returns how to read it. */
  bringBack(card) {
    this.#back = [...this.#backSince(1), { card, game: this.#hand.position }];
    return workedOut(card[1]);
  }

  /**
   * Returns what to say. With no card named, as by keyboard, it is the card that the column
   * offers, and after that each other bare card from the bottom up.
   */
  peek(column, tapped) {
    const game = this.#hand.position;
    const inTurn = [offeredBy(game, column), ...[...game.columns[column]].reverse()];
    const card = tapped ?? inTurn.find((one) => one && this.isBare(one)) ?? inTurn[0];
    this.peeking = false;
    if (!card) return "That column is empty.";
    if (!this.isBare(card)) return workedOut(card[1]);
    outbox.add(`${PAGES}/${game.id}/peeks`, { turn: game.turn, card });
    return this.bringBack(card);
  }

  #backSince(turns) {
    const { id, turn } = this.#hand.position;
    return this.#back.filter(({ game }) => game.id === id && game.turn >= turn - turns);
  }
}

function workedOut(digit) {
  const weights = [8, 4, 2, 1].filter((weight) => Number.parseInt(digit, 16) & weight);
  return `That is ${digit}${weights.length > 1 ? `, which is ${weights.join(" + ")}` : ""}.`;
}
