/**
 * A drill under way: which question is up, and what becomes of an answer. It draws nothing.
 *
 * `phase` is "asking"; "judging" while the server reads unusual text; "correcting" after a miss;
 * "waiting" with no question in hand; or "finished".
 *
 * A drill that is `whole` has all its questions and their explanations, and needs no replies.
 */

import { timestamp } from "../core/api.js";
import { outbox } from "../core/outbox.js";
import { plain } from "./inputs.js";

export class Run {
  phase = "waiting";
  question = null;
  explanation = null;
  /** Why the last thing typed was not taken. */
  problem = "";
  /** The last answer given. */
  typed = "";
  missed = 0;
  /** By `performance.now()`, while a clock runs. A teacher may move it, so each reply sets it. */
  endsAt = null;
  #hand;
  #given;
  #finished;

  constructor(drill, onChange) {
    Object.assign(this, { drill, onChange, url: `/api/v1/drills/${drill.id}` });
    this.#hand = drill.questions;
    this.#finished = drill.finished;
    this.#setClock(drill.ms_left);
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
    const over = this.drill.whole ? !this.question : this.#finished && !this.unsaved.length;
    if (over) this.phase = "finished";
    this.onChange();
  }

  /** Goes back to a miss that was left before it had been put right. */
  correct(question, explanation) {
    Object.assign(this, { question, explanation, phase: "correcting" });
    this.onChange();
  }

  /** `timing` has the `ms` taken, and how long a flash was shown. */
  answer(typed, timing) {
    const { question } = this;
    if (this.phase !== "asking" && this.phase !== "correcting") return;
    const value = plain(typed, question);
    const right =
      value !== null && question.expected && value === plain(question.expected, question);
    this.problem = "";
    if (this.phase === "correcting") {
      if (right) return this.next();
      this.problem = this.#reminder(typed);
    } else if (value === null && outbox.trouble) {
      this.problem = "That cannot be read without the server. Type only its digits.";
    } else {
      this.#given.add(question.id);
      this.typed = typed;
      const body = { question: question.id, answer: typed, ...timing, answered_at: timestamp() };
      outbox.add(`${this.url}/answers`, body);
      if (right || (value !== null && !question.expected)) return this.next();
      this.explanation = question.explanation ?? null;
      this.missed += 1;
      this.phase = value === null ? "judging" : "correcting";
    }
    this.onChange();
  }

  /** Says why something typed was not taken. */
  object(problem) {
    this.problem = problem;
    this.onChange();
  }

  /** The server ends the drill, or replies that there is more time after all. */
  timeUp() {
    this.endsAt = null;
    outbox.add(`${this.url}/finish`, {});
    this.#hand = [];
    this.next();
  }

  /** Someone who types 13 for D has answered with the 1, and is now pressing the 3. */
  #reminder(typed) {
    const { expected, input, base } = this.question;
    const decimal = String(Number.parseInt(expected, base));
    return input === "key" && this.typed + typed === decimal
      ? `${decimal} is right, in decimal. In hex it is the one digit ${expected}.`
      : `Give the right answer, ${expected}, to go on.`;
  }

  #takeHand({ questions, finished, ms_left }) {
    const ending = outbox.letters.some(({ url }) => url === `${this.url}/finish`);
    if (ending || this.drill.whole) return;
    this.#hand = questions;
    if (!finished) this.#setClock(ms_left);
  }

  #setClock(msLeft) {
    if (Number.isFinite(msLeft)) this.endsAt = performance.now() + msLeft;
  }

  #delivered({ body, reply }) {
    this.#takeHand(reply);
    this.#finished ||= reply.finished;
    const current = this.question && body.question === this.question.id;
    if (current && reply.explanation && this.question.expected) {
      this.phase = "correcting";
      this.explanation = reply.explanation;
    } else if (current || this.phase === "waiting" || (reply.finished && this.phase === "asking")) {
      return this.next();
    }
    this.onChange();
  }

  #refused({ body, error, reply }) {
    if (reply) this.#takeHand(reply);
    // The question is still in hand, and will come up again.
    this.#given.delete(body.question);
    if (this.phase === "waiting") this.next();
    if (body.question === this.question?.id) this.phase = "asking";
    this.object(error.message);
  }

  #trouble() {
    if (this.phase === "judging") this.next();
    else this.onChange();
  }
}
