/** The table's keys: 1 to 8 for columns, D to deal, Escape to cancel, and buttons' own keys. */

import { characterOf } from "../core/keys.js";

/** Keys count only while `ready()`. */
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
