/** A glyph whose spokes switch, with its number written every way. */

import { byId } from "../core/dom.js";
import { Switches } from "../drills/switches.js";
import { nameOf } from "../play/cards.js";

export function wirePlayground(root) {
  function show(byte) {
    const hex = byte.toString(16).toUpperCase().padStart(2, "0");
    const isCard = byId("deck").content.querySelector(`[data-card="${hex}"]`);
    const written = {
      binary: byte.toString(2).padStart(8, "0").replace(/.{4}/, "$& "),
      hex,
      decimal: byte,
      card: isCard ? nameOf(hex) : "none: a card has one right spoke",
    };
    for (const place of root.querySelectorAll("[data-shows]")) {
      place.textContent = written[place.dataset.shows];
    }
  }
  show(new Switches(root.querySelector(".glyph"), show).byte);
}
