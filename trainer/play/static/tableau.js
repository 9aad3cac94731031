/** Draws a position as eight columns. It holds no rules and no game state. */

import { element } from "../core/dom.js";
import { drawCard, offeredBy, spokesOf } from "./cards.js";

/** With more than this share cut off, a card may have lost a spoke and read as another. */
const SPARE = 0.2;

export class Tableau {
  #cards = new Map();
  #columns;

  /** `onTap` gets a column's index. Without it the columns can only be looked at and scrolled. */
  constructor(root, onTap) {
    this.#columns = Array.from({ length: 8 }, (_, n) => new Column(onTap && (() => onTap(n))));
    root.replaceChildren(...this.#columns.map((column) => column.root));
  }

  /**
   * `selected` is the index of the column that is picked up, and `leaving` of one whose move is on
   * its way. `lit` lists the columns to draw attention to, and `digits` the values to label.
   */
  draw(position, { selected = null, leaving = null, lit = [], digits = [] } = {}) {
    const say = (code) => spokesOf(code) + (digits.includes(code[1]) ? `, digit ${code[1]}` : "");
    position.columns.forEach((codes, n) => {
      const runStart = codes.length - position.offered[n];
      const cards = codes.map((code, row) => {
        if (!this.#cards.has(code)) this.#cards.set(code, drawCard(code));
        const card = this.#cards.get(code);
        card.classList.toggle("plugged", position.plugged.includes(code));
        card.classList.toggle("selected", n === selected && row >= runStart);
        card.classList.toggle("head", row === runStart);
        card.classList.toggle("leaving", n === leaving && row >= runStart);
        card.classList.toggle("labelled", digits.includes(code[1]));
        return card;
      });
      const column = this.#columns[n];
      column.show(cards, codes.join());
      column.root.classList.toggle("lit", lit.includes(n));
      column.pile.ariaLabel = describe(position, n, say);
      column.pile.setAttribute("aria-description", codes.map(say).join("; "));
      if (column.pile.matches("button")) column.pile.ariaPressed = n === selected;
    });
  }
}

class Column {
  #contents;

  constructor(onTap) {
    this.pile = onTap
      ? element("button", { type: "button", className: "pile", "data-repeats": "", onclick: onTap })
      : element("div", { className: "pile", role: "img", tabIndex: 0 });
    this.window = element("div", { className: "window" }, this.pile);
    this.above = element("span", { className: "unseen-cards", hidden: true });
    this.below = element("span", { className: "unseen-cards below", hidden: true });
    this.root = element("div", { className: "column" }, this.window, this.above, this.below);
    this.window.addEventListener("scroll", () => this.#countUnseen());
    new ResizeObserver(() => this.#showBottom()).observe(this.window);
  }

  show(cards, contents) {
    if (contents === this.#contents) return;
    this.#contents = contents;
    this.pile.replaceChildren(...cards);
    this.#showBottom();
  }

  #showBottom() {
    this.window.scrollTop = this.window.scrollHeight;
    this.#countUnseen();
  }

  #countUnseen() {
    const cards = [...this.pile.children];
    this.root.classList.toggle("shifted", this.window.scrollTop > cards[0]?.offsetHeight * SPARE);
    const frame = this.window.getBoundingClientRect();
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const label = (badge, arrow, count) =>
      Object.assign(badge, { hidden: !count, textContent: `${arrow} ${count}` });
    // A page may pin the top card of a long run, which then covers others.
    const head = cards.findIndex((card) => card.matches(".head"));
    const covered = (y, row) => y < frame.top || (row > head && y < boxes[head]?.bottom);
    const above = boxes.map((box, row) => covered(box.top + SPARE * box.height, row));
    const below = boxes.map((box) => box.bottom - SPARE * box.height > frame.bottom);
    for (const [row, card] of cards.entries())
      card.classList.toggle("cut", above[row] || below[row]);
    label(this.above, "↑", above.filter(Boolean).length);
    label(this.below, "↓", below.filter(Boolean).length);
  }
}

function describe(position, n, say) {
  const codes = position.columns[n];
  if (!codes.length) return `Column ${n + 1}, a hole`;
  const count = codes.length === 1 ? "one card" : `${codes.length} cards`;
  const bottom = `Column ${n + 1}, ${count}. Bottom card: ${say(codes.at(-1))}`;
  if (position.offered[n] === 1) return bottom;
  return `${bottom}. Run of ${position.offered[n]}, from ${say(offeredBy(position, n))}`;
}
