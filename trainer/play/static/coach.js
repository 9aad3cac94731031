/** The coach of a coached game: what it says and points at, its buttons, and its options. */

import { persist, post } from "../core/api.js";
import { byId } from "../core/dom.js";
import { player } from "../core/player.js";
import { load, save } from "../core/storage.js";
import { columnsOf, inMoves } from "./cards.js";
import { Digits } from "./digits.js";
import { drawEnding } from "./ending.js";
import { GAMES, PAGES } from "./games.js";
import { fitFor, guide, LED_MOVES, secondTap } from "./guide.js";
import { Watch } from "./watch.js";

const LOST = "This game can no longer be won, but you can go back to where it could.";
const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

export class Coach {
  #hand;
  #watch;
  #guiding;
  /** What has been asked for at one table: `{ table, step, reply }`. */
  #asked = null;
  /** Whether the hint has the message line, or what a peek has put there. A tap takes it back. */
  #hinting = false;
  #peeked = null;
  /** The latest table at which the coach showed where a card can go. */
  #pointedAt = null;

  /** `first` is true for a player who has yet to win a game. */
  constructor(hand, { first, onChange, onTrouble }) {
    this.#hand = hand;
    this.#guiding = first;
    this.#watch = new Watch(onChange);
    Object.assign(this, { digits: new Digits(hand), onChange, onTrouble });
    this.#wire();
  }

  /** Whether the player was shown where to go at this turn. The server knows of hints itself. */
  get helped() {
    return this.#pointedAt === this.#table || this.digits.helped;
  }

  /** Whether dealing is the thing to do. */
  get saysDeal() {
    if (this.#keep !== null) return false;
    return this.#hint?.reply?.move === "deal" || this.#game.targets.every((to) => !to.length);
  }

  get lit() {
    const pointed = columnsOf(this.#hint?.reply?.move).slice(0, this.#hint?.step);
    if (pointed.length === 2) return pointed;
    if (this.#targets) return this.#targets.map((n) => n - 1);
    return pointed.length || !this.#leading || this.#hand.busy
      ? pointed
      : [guide(this.#game).column];
  }

  /** The card's value is given only if it shows it. Otherwise a tap would do the reading. */
  name(card) {
    return this.digits.isBare(card) ? "Selected." : `Selected ${card[1]}.`;
  }

  /** Returns whether the tap was a peek, and so is not for the hand. */
  takes(column, card) {
    if (!this.digits.peeking) return false;
    this.#peeked = this.digits.peek(column, card);
    this.onChange();
    return true;
  }

  /** For a game in progress: `[message, offers]`, or null if the coach has nothing to add. */
  speech() {
    const [game, said] = [this.#game, this.#hand.message];
    if (this.digits.peeking) return ["Tap any card to see its digit."];
    if (this.#peeked) return [this.#peeked];
    if (this.#hinting && this.#keep !== null) return [LOST];
    if (this.#hinting && this.#hint) return this.#hintSpeech();
    if (this.#targets && this.#leading) return [secondTap(game, this.#hand.selected)];
    if (this.#targets) {
      const places = either.format(this.#targets.map(String));
      return [`${said} ${places ? `It can go to column ${places}.` : "It has nowhere to go yet."}`];
    }
    if (said || game.stuck) return null;
    if (this.#keep !== null) return [LOST];
    if (game.can_deal && this.saysDeal) return ["No card can move, so it is time to deal."];
    return this.#firstGame ? [guide(game).message] : null;
  }

  hush() {
    this.#hinting = this.digits.peeking = false;
    this.#peeked = null;
  }

  draw() {
    const game = this.#game;
    const playing = game.status === "playing";
    if (game.status === "won") this.#guiding = false;
    if (this.#targets) this.#pointedAt = this.#table;
    this.#watch.follow(playing && byId("warn_if_lost").checked ? game : null);
    const holdsMove = this.#hint?.step === 1 && columnsOf(this.#hint.reply?.move).length > 0;
    byId("hint").textContent = holdsMove ? "Show move" : "Hint";
    byId("hint").disabled = byId("peek").disabled = !playing;
    byId("undo").disabled = !(playing && game.moves);
    byId("peek").setAttribute("aria-pressed", this.digits.peeking);
    byId("go-back").hidden = !playing || this.#keep === null || this.#hand.busy;
    byId("go-back").textContent = `Go back ${inMoves(game.moves - this.#keep)}`;
    drawEnding(game);
  }

  #wire() {
    byId("undo").onclick = () => this.#hand.takeBack();
    byId("go-back").onclick = () => this.#hand.takeBack(this.#keep);
    byId("hint").onclick = () => this.#askForHint();
    byId("peek").onclick = () => this.#peek();
    byId("open-options").onclick = () => byId("options").showModal();
    byId("targets").checked = load(`aids.${player.id}`)?.targets;
    byId("targets").onchange = () => {
      save(`aids.${player.id}`, { targets: byId("targets").checked });
      this.hush();
      this.onChange();
    };
    for (const box of byId("options").querySelectorAll("[data-stored]")) {
      box.onchange = () => this.#store(box);
    }
  }

  async #store(box) {
    const request = () => post(`${PAGES}/${this.#game.id}/options`, { [box.id]: box.checked });
    const game = await persist(request, this.onTrouble);
    if (game.id === this.#game.id) this.#game.labelled = game.labelled;
    this.onChange();
  }

  async #peek() {
    await this.#hand.idle();
    const wanted = !this.digits.peeking;
    this.hush();
    this.digits.peeking = wanted;
    this.onChange();
  }

  /** The first time at a table, where to look. The second, what to play and why. */
  async #askForHint() {
    await this.#hand.idle();
    const game = this.#game;
    if (game.status !== "playing") return;
    this.hush();
    this.#hinting = true;
    // No move helps, and the way back is on offer.
    if (this.#keep !== null) return this.onChange();
    if (this.#hint) {
      this.#hint.step = 2;
    } else {
      const asked = { table: this.#table, step: 1, reply: null };
      this.#asked = asked;
      this.onChange();
      const request = () => post(`${GAMES}/${game.id}/hint`);
      asked.reply = await persist(request, this.onTrouble).catch(() => null);
      // Another tab may have played on, or ended the game.
      if (asked.reply?.turn !== game.turn && this.#asked === asked) this.#asked = null;
    }
    this.onChange();
  }

  #hintSpeech() {
    const { reply, step } = this.#hint;
    if (!reply) return ["Looking at the table…"];
    const [from, to] = columnsOf(reply.move);
    if (from === undefined) return [reply.why, reply.move ? [] : ["end"]];
    return [step === 1 ? reply.look : `Move column ${from + 1} to column ${to + 1}. ${reply.why}`];
  }

  get #game() {
    return this.#hand.position;
  }

  get #table() {
    return `${this.#game.id} ${this.#game.turn}`;
  }

  get #hint() {
    return this.#game.status === "playing" && this.#asked?.table === this.#table
      ? this.#asked
      : null;
  }

  get #keep() {
    return byId("warn_if_lost").checked ? this.#watch.keep(this.#game) : null;
  }

  get #firstGame() {
    return this.#guiding && this.#game.suits === 1 && this.#game.status === "playing";
  }

  /** Whether the coach is pointing at each tap. */
  get #leading() {
    return this.#firstGame && this.#game.moves < LED_MOVES;
  }

  /** Where the run that is picked up may go, counted from 1. Null if that is not on show. */
  get #targets() {
    const { selected, busy, position: game } = this.#hand;
    if (selected === null || busy || !game.columns[selected].length) return null;
    if (this.#leading) return [fitFor(game, selected)].filter(Boolean);
    return byId("targets").checked ? game.targets[selected] : null;
  }
}
