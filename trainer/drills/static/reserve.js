/** The questions that the server chose beforehand, for practice without it. `keep.js` keeps them. */

import { load, save } from "../core/storage.js";

export class Reserve {
  /** `order` lists each question's id and item. The drill has one question for each item. */
  constructor(drill, order) {
    Object.assign(this, { drill, order });
  }

  /** How many no tab has shown. None, once a newer reserve has taken this one's place. */
  get left() {
    const { id, used = 0 } = load("kept") ?? {};
    return id === this.drill.id ? this.order.length - used : 0;
  }

  /** A question is used up as it is shown: the server keeps only one answer, whichever tab gave it. */
  take() {
    const used = this.order.length - this.left;
    if (used >= this.order.length) return null;
    save("kept", { ...load("kept"), used: used + 1 });
    const [id, item] = this.order[used];
    return { ...this.drill.questions.find((question) => question.item === item), id };
  }

  /** Whether it is the practice that an address asks for. One that names none will take any. */
  suits(asked) {
    const { kind, bits } = this.drill;
    const same = asked.getAll("kind").every((name) => [kind, `${kind}/${bits}`].includes(name));
    return same && Number(asked.get("bits") || bits) === bits && !asked.get("focus");
  }
}
