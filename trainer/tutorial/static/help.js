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

  /** Each step is `{ say, result, figure }`, all in escaped HTML. Other steps start afresh. */
  offer(steps) {
    if (JSON.stringify(steps) !== JSON.stringify(this.#steps)) this.#list.replaceChildren();
    this.#steps = steps;
    this.#root.hidden = !steps.length;
    this.#root.classList.toggle("single", steps.length === 1);
    this.#next();
  }

  bringIntoView() {
    // The latest step is at the end of what may be a long list.
    this.#button.parentNode.scrollIntoView({ block: "nearest" });
  }

  /** A step's result is held back until the next step, to give the reader a go at it. */
  #next() {
    const shown = this.#list.children.length;
    if (shown === this.#steps.length) return;
    const result = this.#steps[shown - 1]?.result;
    if (result) this.#list.lastChild.append(" ", element("span", { innerHTML: `→ ${result}` }));
    this.#list.append(element("li", { innerHTML: this.#steps[shown].say }));
    this.#root.querySelector(".asked").innerHTML = this.#steps[shown].figure;
    const isLast = shown + 1 === this.#steps.length;
    // A hidden button would drop the keyboard's place.
    if (isLast && document.activeElement === this.#button) this.#root.focus();
    this.#button.hidden = isLast;
    this.#button.nextElementSibling.hidden = !this.#steps[shown].result;
  }
}
