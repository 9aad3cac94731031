/** The table's keys: 1 to 8 for columns, D to deal, Escape to cancel. */

import { characterOf } from "../core/keys.js";

export function listenForKeys(target, hand) {
  target.addEventListener("keydown", (event) => {
    if (event.repeat || document.querySelector("dialog[open]")) return;
    const key = characterOf(event);
    if (/^[1-8]$/.test(key)) hand.tap(key - 1);
    else if (key === "D") hand.deal();
    else if (event.key === "Escape") hand.cancel();
    else return;
    event.preventDefault();
  });
}
