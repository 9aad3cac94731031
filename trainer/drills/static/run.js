/**
 * A drill under way: which question is up, and what becomes of an answer. It draws nothing.
 *
 * `phase` is "asking"; "judging" while the server reads unusual text; "correcting" after a miss;
 * "waiting" with no question in hand; or "finished".
 */

import { timestamp } from "../core/api.js";
import { outbox } from "../core/outbox.js";
import { bare } from "./typed.js";

export class Run {
  phase = "waiting";
  question = null;
  explanation = null;
  /** Why the last thing typed was not taken. */
  problem = "";
  #hand;
  #given;
  #typed = "";
  #finished = false;

  constructor(drill, onChange) {
    Object.assign(this, { drill, onChange, url: `/api/v1/drills/${drill.id}` });
    this.#hand = drill.questions;
    this.#given = new Set(this.unsaved.map((letter) => letter.body.question));
    const ours = (act) => (event) => event.detail.url.startsWith(this.url) && act(event.detail);
    outbox.addEventListener(
      "delivered",
      ours((letter) => this.#delivered(letter)),
    );
    outbox.addEventListener(
      "refused",
      ours((letter) => this.#refused(letter)),
    );
    outbox.addEventListener("trouble", () => this.#trouble());
  }

  get unsaved() {
    return outbox.letters.filter((letter) => letter.url === `${this.url}/answers`);
  }

  next() {
    this.question = this.#hand.find(({ id }) => !this.#given.has(id)) ?? null;
    this.explanation = null;
    this.problem = "";
    this.phase = this.question ? "asking" : "waiting";
    if (this.#finished && !this.unsaved.length) this.phase = "finished";
    this.onChange();
  }

  answer(typed, ms) {
    const { question } = this;
    if (this.phase !== "asking" && this.phase !== "correcting") return;
    const digits = bare(typed, question);
    const right = question.expected && digits === bare(question.expected, question);
    this.problem = "";
    if (this.phase === "correcting") {
      if (right) return this.next();
      this.problem = this.#reminder(typed);
    } else if (digits === null && outbox.trouble) {
      this.problem = "That is not a number here. Type only its digits.";
    } else {
      this.#given.add(question.id);
      this.#typed = typed;
      const body = { question: question.id, answer: typed, ms, answered_at: timestamp() };
      outbox.add(`${this.url}/answers`, body);
      if (right || (digits !== null && !question.expected)) return this.next();
      this.phase = digits === null ? "judging" : "correcting";
    }
    this.onChange();
  }

  /** The end of a sprint. */
  timeUp() {
    outbox.add(`${this.url}/finish`, {});
    this.#hand = [];
    this.next();
  }

  /** Someone who types 13 for D has answered with the 1, and is now pressing the 3. */
  #reminder(typed) {
    const { expected, input, base } = this.question;
    const decimal = String(Number.parseInt(expected, base));
    return input === "key" && this.#typed + typed === decimal
      ? `${decimal} is right, in decimal. In hex it is the one digit ${expected}.`
      : `Give the right answer, ${expected}, to go on.`;
  }

  #delivered({ body, reply }) {
    if (!outbox.letters.some(({ url }) => url === `${this.url}/finish`)) {
      this.#hand = reply.questions;
    }
    this.#finished ||= reply.finished;
    const current = this.question && body.question === this.question.id;
    if (current && reply.explanation && this.question.expected) {
      this.phase = "correcting";
      this.explanation = reply.explanation;
    } else if (current || this.phase === "waiting") {
      return this.next();
    }
    this.onChange();
  }

  #refused({ body, error }) {
    // The question is still in hand, and will come up again.
    this.#given.delete(body.question);
    if (this.phase === "waiting") this.next();
    if (body.question === this.question?.id) this.phase = "asking";
    this.problem = error.message;
    this.onChange();
  }

  #trouble() {
    if (this.phase === "judging") this.next();
    else this.onChange();
  }
}
