/** The aids of a coached game: digits, legal targets, and hints in two steps. */

import { persist, post } from "../core/api.js";
import { byId } from "../core/dom.js";
import { player } from "../core/player.js";
import { load, save } from "../core/storage.js";
import { columnsOf } from "./cards.js";
import { GAMES } from "./games.js";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

class Coach {
  #hand;
  #aids = { digits: true, targets: false, ...load(`aids.${player.id}`) };
  /** What has been asked for at one table: `{ table, step, reply }`. */
  #asked = null;
  /** Whether the hint has the message line. A tap takes it back. */
  #speaking = false;

  constructor(hand, { onChange, onTrouble }) {
    this.#hand = hand;
    Object.assign(this, { onChange, onTrouble });
  }

  shows(aid) {
    return this.#aids[aid];
  }

  toggle(aid) {
    this.#aids[aid] = !this.#aids[aid];
    save(`aids.${player.id}`, this.#aids);
    this.hush();
    this.onChange();
  }

  get labelled() {
    return this.#aids.digits ? this.#hand.position.labelled : [];
  }

  /** Whether the hint has pointed at a column, and has its move still to give. */
  get holdsMove() {
    return this.#hint?.step === 1 && columnsOf(this.#hint.reply?.move).length > 0;
  }

  /** Whether the hint on show has no move to offer. */
  get baffled() {
    return this.#speaking && this.#hint?.reply?.move === null;
  }

  get lit() {
    const pointed = columnsOf(this.#hint?.reply?.move).slice(0, this.#hint?.step);
    return pointed.length === 2 ? pointed : (this.#targets?.map((n) => n - 1) ?? pointed);
  }

  /** What the message line should say, given what the hand would say. */
  message(usual) {
    const hint = this.#speaking && this.#hint;
    if (hint) {
      if (!hint.reply) return "Looking at the table…";
      const { look, move, why } = hint.reply;
      const [from, to] = columnsOf(move);
      if (from === undefined) return why;
      return hint.step === 1 ? look : `Move column ${from + 1} to column ${to + 1}. ${why}`;
    }
    if (!this.#targets) return usual;
    const places = either.format(this.#targets.map(String));
    const where = places ? `It can go to column ${places}.` : "It has nowhere to go yet.";
    return `${usual.replace(/\.$/, "")}. ${where}`;
  }

  /** The first time at a table, where to look. The second, what to play and why. */
  async hint() {
    await this.#hand.idle();
    const game = this.#hand.position;
    if (game.status !== "playing") return;
    this.#speaking = true;
    if (this.#hint) {
      this.#hint.step = 2;
    } else {
      const asked = { table: `${game.id} ${game.turn}`, step: 1, reply: null };
      this.#asked = asked;
      this.onChange();
      const request = () => post(`${GAMES}/${game.id}/hint`);
      asked.reply = await persist(request, this.onTrouble).catch(() => null);
      // Another tab may have played on, or ended the game.
      if (asked.reply?.turn !== game.turn && this.#asked === asked) this.#asked = null;
    }
    this.onChange();
  }

  hush() {
    this.#speaking = false;
  }

  get #hint() {
    const { id, turn, status } = this.#hand.position;
    return status === "playing" && this.#asked?.table === `${id} ${turn}` ? this.#asked : null;
  }

  /** Where the run that is picked up may go, counted from 1. Null if that is not on show. */
  get #targets() {
    const { selected, busy, position } = this.#hand;
    const picked = selected !== null && !busy && position.columns[selected].length > 0;
    return this.#aids.targets && picked ? position.targets[selected] : null;
  }
}

/** `shuffle(wanted)` starts another game. Returns the coach, and a function that draws its part. */
export function seatCoach(hand, { shuffle, ...listeners }) {
  const coach = new Coach(hand, listeners);
  const options = byId("options");
  byId("hint").onclick = () => coach.hint();
  byId("targets").onclick = () => coach.toggle("targets");
  byId("digits").onchange = () => coach.toggle("digits");
  byId("open-options").onclick = () => options.showModal();
  for (const button of options.querySelectorAll("[data-wanted]")) {
    button.onclick = () => {
      options.close();
      shuffle(JSON.parse(button.dataset.wanted));
    };
  }

  function drawCoach(ready) {
    const { digits, faces } = hand.position;
    byId("hint").textContent = coach.holdsMove ? "Show move" : "Hint";
    byId("hint").disabled = byId("targets").disabled = !ready;
    byId("targets").setAttribute("aria-pressed", coach.shows("targets"));
    byId("digits").checked = coach.shows("digits");
    byId("digits-left").textContent = digits.join(" ") || "none";
    byId("drill-glyph").hidden = faces === "binary";
    byId("drill-bits").hidden = faces === "glyph";
  }
  return { coach, drawCoach };
}
