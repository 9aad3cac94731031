/** Positions in a lesson, drawn by the game's own tableau. */

import { Tableau } from "../play/tableau.js";

const MOST_ROWS = 9;

export function layTable(felt, onTap) {
  const start = JSON.parse(felt.dataset.position);
  felt.style.setProperty("--shown", Math.min(MOST_ROWS, felt.dataset.rows));
  const tableau = new Tableau(felt.querySelector(".tableau"), onTap);
  tableau.draw(start);
  return { tableau, start };
}
