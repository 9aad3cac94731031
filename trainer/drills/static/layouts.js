/** Typing a number on a keyboard whose keys give other things: AZERTY, Czech, Cyrillic. */

import { isExpected } from "./inputs.js";

// What the row of digits types without Shift on French, Belgian and Czech keyboards.
const UNSHIFTED = { "&": "1", "+": "1", '"': "3", "'": "4", "(": "5", "-": "6", _: "8", "!": "8" };
const COMPOSING = 229;

/** Follows the keys of one answer. Someone who types true digits means their signs as signs. */
export class Layout {
  #typesDigits = false;
  /** The sign that the answer began with, while it may have been meant as a digit. */
  #first = null;

  /** Hears every press. Types its `key`, if it has one and would type something else. */
  type(key, event, box, { input, base = input === "point" ? 2 : 10, signed }) {
    if (box.selectionEnd - box.selectionStart === box.value.length) {
      this.#typesDigits = false;
      this.#first = null;
    }
    if (!key || event.isComposing || event.keyCode === COMPOSING) return;
    const onPad = event.code.startsWith("Numpad");
    const isDigit = /\d/.test(key);
    if (isDigit && (event.key === key || onPad)) this.#meansSigns(box);
    if (event.key.toUpperCase() === key || (isDigit && event.shiftKey && !onPad)) return;
    const isSign = UNSHIFTED[event.key] === key && Number(key) < base && !this.#typesDigits;
    if (isSign && !box.selectionStart) {
      this.#first = event.key;
      if (event.key === "-" && signed) return;
    }
    if (!isSign && !onPad && !/^[^ -~]$/u.test(event.key)) return;
    event.preventDefault();
    box.setRangeText(key, box.selectionStart, box.selectionEnd, "end");
  }

  /** Decides whether a first - was a minus or a 6. If it cannot, it returns what to say. */
  settle(box, field) {
    const minus = box.value;
    if (this.#first !== "-" || !minus.startsWith("-")) return "";
    const six = minus.replace("-", "6");
    if (minus === "-" || (field.expected && isExpected(six, field))) box.value = six;
    // Where the answer is known, the other reading is either right or no more wrong.
    else if (!field.expected && !(field.largest && Number.parseFloat(six) > field.largest)) {
      return `That could be ${minus} or ${six}. Type it again, holding Shift for the digits.`;
    }
    return "";
  }

  #meansSigns(box) {
    if (this.#first && box.value[0] === UNSHIFTED[this.#first]) {
      const { selectionStart, selectionEnd } = box;
      box.setRangeText(this.#first, 0, 1);
      box.setSelectionRange(selectionStart, selectionEnd);
    }
    this.#typesDigits = true;
    this.#first = null;
  }
}
