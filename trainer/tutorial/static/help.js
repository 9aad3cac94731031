/** The steps of help under an exercise. Each miss, or its button, shows one more. */

import { element } from "../core/dom.js";

export class Help {
  #root;
  #list;
  #button;
  #steps = [];

  constructor(root) {
    this.#root = root;
    this.#list = root.querySelector("ol");
    this.#button = root.querySelector("button");
    this.#root.tabIndex = -1;
    this.#button.onclick = () => {
      this.#next();
      this.bringIntoView();
    };
  }

  /** Each step is `{ say, result }`, and `say` is escaped HTML. Other steps start afresh. */
  offer(steps) {
    if (JSON.stringify(steps) !== JSON.stringify(this.#steps)) this.#list.replaceChildren();
    this.#steps = steps;
    this.#root.hidden = !steps.length;
    this.#root.classList.toggle("single", steps.length === 1);
    this.#next();
  }

  bringIntoView() {
    this.#root.scrollIntoView({ block: "nearest" });
  }

  /** A step's result is held back until the next step, so the last is left to the reader. */
  #next() {
    const shown = this.#list.children.length;
    if (shown === this.#steps.length) return;
    const result = this.#steps[shown - 1]?.result;
    if (result) this.#list.lastChild.append(" ", element("code", { className: "result" }, result));
    this.#list.append(element("li", { innerHTML: this.#steps[shown].say }));
    const isLast = shown + 1 === this.#steps.length;
    // A hidden button would drop the keyboard's place.
    if (isLast && document.activeElement === this.#button) this.#root.focus();
    this.#button.hidden = isLast;
  }
}
