/** Asks, between moves, whether a coached game can still be won. No move waits for it. */

import { get } from "../core/api.js";
import { PAGES } from "./games.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;

export class Watch {
  #asking = null;
  /** The latest proof of a loss: `{ game, keep }`. */
  #lost = null;

  constructor(onChange) {
    this.onChange = onChange;
  }

  /** If the game is proved lost, how many of its moves to keep so that it is not. Else null. */
  keep(game) {
    const { game: then, keep } = this.#lost ?? {};
    // Further moves cannot mend a lost game, but an undo can.
    const stands = then?.id === game.id && game.turn - then.turn === game.moves - then.moves;
    return stands ? keep : null;
  }

  /** With null, it stops asking. */
  async follow(game) {
    const table = game?.moves && this.keep(game) === null ? `${game.id} ${game.turn}` : null;
    if (table === this.#asking) return;
    this.#asking = table;
    for (let wait = FIRST_WAIT_MS; table; wait = Math.min(1.5 * wait, LONGEST_WAIT_MS)) {
      await new Promise((done) => setTimeout(done, wait));
      if (table !== this.#asking) return;
      // A refusal would only be repeated. Anything else is worth another try.
      const reply = await get(`${PAGES}/${game.id}/outlook`).catch((error) =>
        error.status ? { turn: null } : {},
      );
      if (reply.turn === undefined) continue;
      if (reply.turn === game.turn && reply.keep !== null) {
        this.#lost = { game, keep: reply.keep };
        this.onChange();
      }
      return;
    }
  }
}
