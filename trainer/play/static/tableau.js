/** Draws a position as eight columns. It holds no rules and no game state. */

import { element } from "../core/dom.js";
import { drawCard, offeredBy, wordsFor } from "./cards.js";

/** A card that has lost more of its edge than this may read as another, so its face is hidden. */
const SPARE_PX = 2;

export class Tableau {
  #cards = new Map();
  #columns;

  /**
   * `onTap` gets a column's index, and the code of any card under the finger. Without it the
   * columns can only be looked at and scrolled.
   */
  constructor(root, onTap) {
    const tapped = (n) => (event) => onTap(n, event.target.closest(".card")?.dataset.card);
    this.#columns = Array.from({ length: 8 }, (_, n) => new Column(onTap && tapped(n)));
    root.replaceChildren(...this.#columns.map((column) => column.root));
    const measure = () => {
      root.style.setProperty("--across", `${root.clientWidth}px`);
      root.style.setProperty("--down", `${root.clientHeight}px`);
      for (const column of this.#columns) column.showBottom();
    };
    measure();
    new ResizeObserver(measure).observe(root);
  }

  /**
   * `selected` is the index of the column that is picked up, and `leaving` of one whose move is on
   * its way. `lit` lists the columns to draw attention to, and `labelled` the cards that show
   * their digit. `faces` has the face of each card that is not a glyph.
   */
  draw(position, { selected = null, leaving = null, lit = [], labelled = [], faces = {} } = {}) {
    const say = (code) =>
      wordsFor(code, faces[code]) + (labelled.includes(code) ? `, digit ${code[1]}` : "");
    position.columns.forEach((codes, n) => {
      const runStart = codes.length - position.offered[n];
      const cards = codes.map((code, row) => {
        const key = `${code} ${faces[code]}`;
        if (!this.#cards.has(key)) this.#cards.set(key, drawCard(code, faces[code]));
        const card = this.#cards.get(key);
        card.classList.toggle("plugged", position.plugged.includes(code));
        card.classList.toggle("selected", n === selected && row >= runStart);
        card.classList.toggle("head", row === runStart);
        card.classList.toggle("leaving", n === leaving && row >= runStart);
        card.classList.toggle("labelled", labelled.includes(code));
        return card;
      });
      const column = this.#columns[n];
      column.show(cards);
      column.root.classList.toggle("lit", lit.includes(n));
      column.pile.setAttribute("aria-label", describe(position, n, say));
      column.pile.setAttribute("aria-description", codes.map(say).join("; "));
      if (column.pile.matches("button")) column.pile.setAttribute("aria-pressed", n === selected);
    });
  }
}

class Column {
  #cards = [];

  constructor(onTap) {
    this.pile = onTap
      ? element("button", {
          type: "button",
          className: "pile",
          "data-repeats": "columns",
          onclick: onTap,
        })
      : element("div", { className: "pile", role: "img", tabIndex: 0 });
    this.window = element("div", { className: "window" }, this.pile);
    this.above = element("span", { className: "unseen-cards" });
    this.below = element("span", { className: "unseen-cards below" });
    this.root = element("div", { className: "column" }, this.window, this.above, this.below);
    this.window.addEventListener("scroll", () => this.#countUnseen());
  }

  show(cards) {
    const shown = this.#cards;
    if (cards.length === shown.length && cards.every((card, row) => card === shown[row])) return;
    this.#cards = cards;
    this.pile.replaceChildren(...cards);
    this.showBottom();
  }

  showBottom() {
    this.window.scrollTop = this.window.scrollHeight;
    this.#countUnseen();
  }

  #countUnseen() {
    const cards = [...this.pile.children];
    const shifted = cards.length > 0 && this.window.scrollTop > 2 * SPARE_PX;
    this.root.classList.toggle("shifted", shifted);
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const frame = this.window.getBoundingClientRect();
    // A badge covers cards too, and so does the top card of a long run, where a page pins it.
    const top = shifted ? this.above.getBoundingClientRect().bottom : frame.top;
    const longer = boxes.at(-1)?.bottom - SPARE_PX > frame.bottom;
    const bottom = longer ? this.below.getBoundingClientRect().top : frame.bottom;
    const head = cards.findIndex((card) => card.matches(".head"));
    const covered = (y, row) => y < top || (row > head && y < boxes[head]?.bottom);
    const above = boxes.map((box, row) => covered(box.top + SPARE_PX, row));
    const below = boxes.map((box) => box.bottom - SPARE_PX > bottom);
    for (const [row, card] of cards.entries())
      card.classList.toggle("cut", above[row] || below[row]);
    const label = (badge, arrow, unseen) => {
      const count = unseen.filter(Boolean).length;
      badge.textContent = count ? `${arrow} ${count}` : "";
    };
    label(this.above, "↑", above);
    label(this.below, "↓", below);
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
