/** Giving an answer: by one key, by typing, or by switching spokes; on a keyboard or the pad. */

import { byId } from "../core/dom.js";
import { characterOf, DIGITS, fillPad } from "../core/keys.js";
import { Switches } from "./switches.js";

const BOUNCE_MS = 300;
const RUB_OUT = "⌫";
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
    const inField = event.target === this.#field;
    const { input } = this.#question;
    if (event.repeat && (key || event.key === "Enter")) {
      event.preventDefault();
    } else if (inField) {
      // Leave the field its own typing, with # and $, and mend only what no answer contains.
      const foreign = /^([^ -~]|["'(])$/u.test(event.key) && !event.isComposing;
      if (key && foreign) this.#type(key, event);
    } else if (event.key === "Enter" && input !== "key") {
      if (event.target.closest("a, .pad :focus-visible")) return;
      event.preventDefault();
      this.#submit();
    } else if (key || (event.key === "Backspace" && input === "text")) {
      event.preventDefault();
      this.#press(key ?? RUB_OUT);
      if (input === "text") this.#field.focus();
    }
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
