/** Digits from any keyboard, and from a pad on the screen. */

import { element } from "./dom.js";

export const DIGITS = "0123456789ABCDEF";

/** The digit or Latin letter that a key press means, in upper case, or null. */
export function characterOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  // ² and ½ are not the digits that they are made from, or that share their keys.
  if (/^[\p{No}ªº]$/u.test(event.key)) return null;
  const typed = (event.key ?? "").normalize("NFKC").toUpperCase();
  if (/^[0-9A-Z]$/.test(typed)) return typed;
  if (event.getModifierState?.("AltGraph")) return null;
  // AZERTY has its digits under Shift, and a number pad may have Num Lock off.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code);
  if (digit) return digit[1];
  // On Cyrillic, Greek and other layouts, take the Latin letter printed on the same key.
  const letter = /^Key([A-Z])$/.exec(event.code);
  return letter && !/^[ -~]$/.test(event.key) ? letter[1] : null;
}

/** Fills `pad` with a button for each key. */
export function fillPad(pad, keys, onPress) {
  const buttons = [...keys].map((key) =>
    element("button", { type: "button", onclick: () => onPress(key) }, key),
  );
  pad.replaceChildren(...buttons);
}
