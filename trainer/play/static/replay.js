/** Steps through a stored game. */

import { byId, embedded } from "../core/dom.js";
import { nameOf, offeredBy } from "./cards.js";
import { Tableau } from "./tableau.js";

const { moves, positions } = embedded("steps");
const tableau = new Tableau(byId("tableau"));
const slider = byId("turn");

function show(wanted) {
  const turn = Math.max(0, Math.min(moves.length, wanted));
  const move = moves[turn];
  const [from, to] = move && move !== "deal" ? move.split("-").map((n) => n - 1) : [null];
  let next = move ? "deal" : "the end";
  if (from !== null) next = `#${nameOf(offeredBy(positions[turn], from))} to column ${to + 1}`;
  slider.value = turn;
  tableau.draw(positions[turn], { selected: from, lit: [to] });
  byId("message").textContent = `Turn ${turn} of ${moves.length}: ${next}.`;
}

const step = (by) => show(slider.valueAsNumber + by);
slider.oninput = () => step(0);
byId("back").onclick = () => step(-1);
byId("forward").onclick = () => step(1);
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider && !event.altKey) step(by);
});
show(0);
