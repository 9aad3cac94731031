/** Giving an answer: by one key, by typing, or by switching spokes; on a keyboard or the pad. */

import { byId } from "../core/dom.js";
import { characterOf, DIGITS, fillPad } from "../core/keys.js";
import { Switches } from "./switches.js";

const BOUNCE_MS = 300;
const RUB_OUT = "⌫";
// What the row of digits types without Shift on French, Belgian and Czech keyboards.
const UNSHIFTED = { "&": "1", "+": "1", '"': "3", "'": "4", "(": "5", "-": "6", _: "8", "!": "8" };
const TOUCH = matchMedia("(pointer: coarse)").matches;

export class Entry {
  #field = byId("typed");
  #question = null;
  #switches = null;
  #last = { text: null, at: 0 };

  constructor(onAnswer) {
    this.onAnswer = onAnswer;
    document.addEventListener("keydown", (event) => this.#key(event));
    byId("entry").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    // A pressed button leaves the focus alone, so that Enter answers and a phone's keyboard stays.
    for (const place of [byId("pad"), byId("submit")]) {
      place.onmousedown = (event) => event.preventDefault();
    }
  }

  /** Call once the question's figure is in the page. */
  ready(question) {
    const { input, base, signed } = question;
    this.#question = question;
    const glyph = input === "switches" && byId("figure").querySelector(".glyph");
    this.#switches = glyph ? new Switches(glyph) : null;

    let keys = DIGITS.slice(0, base);
    if (input === "text") keys += (signed ? "−" : "") + RUB_OUT;
    if (input === "switches") keys = "";
    const pad = byId("pad");
    // Keeping the same buttons keeps the focus, and a finger that is already on its way down.
    if (pad.dataset.keys !== keys) {
      fillPad(pad, keys, (key) => this.#press(key));
      Object.assign(pad.dataset, { keys, count: keys.length });
      if (input === "text") pad.lastChild.ariaLabel = "Delete";
    }

    byId("entry").hidden = input === "key";
    this.#field.hidden = input !== "text";
    this.#field.inputMode = base === 16 || signed ? "text" : "numeric";
    this.clear();
    // On a phone the pad is the keyboard, until the field is tapped.
    if (input === "text" && !TOUCH) this.#field.focus();
  }

  clear() {
    this.#field.value = "";
  }

  /** So that typing replaces a refused answer, yet it can still be mended. */
  select() {
    if (document.activeElement === this.#field) this.#field.select();
  }

  #key(event) {
    if (!this.#question) return;
    const key = characterOf(event);
    const { input } = this.#question;
    if (event.repeat && (key || event.key === "Enter")) {
      event.preventDefault();
    } else if (event.key === "Enter") {
      if (input === "key" || event.target.closest("a, .pad, form")) return;
      event.preventDefault();
      this.#submit();
    } else if (input === "text") {
      if (key || /^(Backspace|[-#$%])$/.test(event.key)) this.#field.focus();
      if (key && this.#standsFor(key, event)) this.#type(key, event);
    } else if (key && !/^[#$]$/.test(event.key)) {
      event.preventDefault();
      this.#press(key);
    }
  }

  /** Whether a key press that would type something else is meant as `key`. */
  #standsFor(key, event) {
    if (event.isComposing || event.key.toUpperCase() === key) return false;
    if (/^[^ -~]$/u.test(event.key) || event.code.startsWith("Numpad")) return true;
    // A - or an _ can also be meant as it is.
    const { base, signed } = this.#question;
    const minus = event.key === "-" && signed && this.#field.selectionStart === 0;
    return UNSHIFTED[event.key] === key && !minus && Number(key) < base;
  }

  #type(key, event) {
    event.preventDefault();
    const { selectionStart, selectionEnd } = this.#field;
    this.#field.setRangeText(key, selectionStart, selectionEnd, "end");
  }

  #press(key) {
    const { input, base } = this.#question;
    if (input === "switches") this.#switches.press(key);
    else if (input === "key") DIGITS.slice(0, base).includes(key) && this.#give(key);
    else if (key === RUB_OUT) this.#field.value = this.#field.value.slice(0, -1);
    else this.#field.value += key;
  }

  #submit() {
    if (!this.#switches) {
      if (this.#field.value.trim()) this.onAnswer(this.#field.value);
    } else if (this.#switches.byte || performance.now() - this.#last.at > BOUNCE_MS) {
      this.#give(this.#switches.byte.toString(16));
    }
  }

  /** The second half of a double tap must not answer the next question. */
  #give(text) {
    const at = performance.now();
    if (text === this.#last.text && at - this.#last.at < BOUNCE_MS) return;
    this.#last = { text, at };
    this.onAnswer(text);
  }
}
