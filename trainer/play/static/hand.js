/**
 * The player's hand: turns taps and keys into moves, strictly in order. It draws nothing.
 * Taps made while a move is on its way wait their turn, but show as selected at once.
 */

import { characterOf } from "../core/keys.js";
import { nameOf, offeredBy } from "./cards.js";

const DEAL = "deal";
const CANCEL = "cancel";

export class Hand {
  #taps = [];
  #from = null;
  #message = "";
  #moving = null;
  #working = null;

  /**
   * `play(move)` settles with `{ position, message, interrupted }`, each optional. An interruption
   * drops the waiting taps, which were meant for a table that has changed.
   * `announce(column)` may settle with a message to show in place of "Selected #…".
   */
  constructor(position, { play, onChange, announce = null }) {
    Object.assign(this, { position, play, onChange, announce });
  }

  /** The column that is picked up, as it will be once the waiting taps have had their turn. */
  get selected() {
    const after = (from, tap) => (from === null && Number.isInteger(tap) ? tap : null);
    return this.#taps.reduce(after, this.#from);
  }

  get message() {
    const column = this.selected;
    const early = this.#moving && this.#taps.length === 1 && column !== null && !this.announce;
    const untouched = early && this.#moving !== DEAL && !this.#moving.includes(column + 1);
    return untouched ? this.#selection(column) : this.#message;
  }

  /** The column whose run is on its way to another, or null. */
  get leaving() {
    return this.#moving && this.#moving !== DEAL ? this.#moving[0] - 1 : null;
  }

  /** Whether a move is still on its way, and would be lost with the page. */
  get sending() {
    return this.#moving !== null;
  }

  get busy() {
    return this.#working !== null;
  }

  /** Settles when every tap so far has been dealt with. */
  idle() {
    return this.#working ?? Promise.resolve();
  }

  tap(column) {
    this.#taps.push(column);
    this.#working ??= this.#work();
    this.onChange();
  }

  deal() {
    this.tap(DEAL);
  }

  cancel() {
    this.tap(CANCEL);
  }

  /** Puts another position on the table. */
  reset(position, message = "") {
    this.position = position;
    this.#taps = [];
    this.#from = null;
    this.#message = message;
    this.onChange();
  }

  async #work() {
    // Yield first, so that `#working` is set before it can be cleared.
    await null;
    while (this.#taps.length) {
      await this.#take(this.#taps.shift());
      if (this.#taps.length) this.onChange();
    }
    this.#working = null;
    this.onChange();
  }

  async #take(tap) {
    const from = this.#from;
    this.#from = null;
    if (tap === DEAL) {
      await this.#move(DEAL);
    } else if (tap === CANCEL || tap === from) {
      if (from !== null) this.#message = "Move Canceled";
    } else if (from !== null) {
      await this.#move(`${from + 1}-${tap + 1}`);
    } else {
      const filled = this.position.columns[tap].length > 0;
      this.#from = filled ? tap : null;
      const announced = filled && this.announce ? await this.announce(tap) : null;
      this.#message = announced ?? this.#selection(tap);
    }
  }

  async #move(move) {
    this.#moving = move;
    this.onChange();
    const { position = this.position, message = "", interrupted } = await this.play(move);
    this.#moving = null;
    this.position = position;
    this.#message = message;
    if (interrupted) this.#taps = [];
  }

  #selection(column) {
    const card = offeredBy(this.position, column);
    return card ? `Selected #${nameOf(card)}` : "That is a hole. Pick a column with cards first.";
  }
}

/** 1 to 8 for columns, D to deal, Escape to cancel, and buttons' own keys: only while `ready()`. */
export function listenForKeys(target, hand, ready = () => true) {
  target.addEventListener("keydown", (event) => {
    if (event.repeat || !ready() || document.querySelector("dialog[open]")) return;
    const key = characterOf(event);
    const button = key && target.querySelector(`button[aria-keyshortcuts="${key}"]`);
    if (/^[1-8]$/.test(key)) hand.tap(key - 1);
    else if (key === "D") hand.deal();
    else if (event.key === "Escape") hand.cancel();
    else if (button) button.click();
    else return;
    event.preventDefault();
  });
}
