/** The end of a coached game: the finished suits, and the way on. */

import { byId, element } from "../core/dom.js";
import { drawCard } from "./cards.js";

let drawn = null;

export function drawEnding(game) {
  const [won, { links = [] }] = [game.status === "won", game.ending ?? {}];
  byId("won").hidden = !won;
  byId("tableau").parentElement.hidden = won;
  byId("aids").hidden = links.length > 0;
  for (const [n, link] of [byId("onward"), byId("otherwise")].entries()) {
    link.hidden = !links[n];
    if (links[n]) Object.assign(link, { href: links[n].url, textContent: links[n].label });
  }
  if (!won || drawn === game.id) return;
  drawn = game.id;
  const suits = new Map();
  for (const code of game.columns.flat()) {
    const card = drawCard(code, game.face_of[code]);
    const run = suits.get(code[0]) ?? [];
    card.classList.toggle("labelled", game.labelled.includes(code));
    card.style.setProperty("--place", run.length);
    suits.set(code[0], [...run, card]);
  }
  byId("won").dataset.suits = suits.size;
  byId("suits").replaceChildren(...[...suits.values()].map((run) => element("div", {}, ...run)));
  byId("won-title").focus();
}
