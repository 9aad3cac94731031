/** A stored game on the server: starting one, and sending its moves. */

import { persist, post, Refused } from "../core/api.js";
import { confirmed } from "../core/dom.js";

export const GAMES = "/api/v1/games";

/** The new game, or the waiting one if the player would rather keep that. Always asks first. */
export async function startGame(wanted, onTrouble, url = GAMES) {
  for (let replaces = ""; ; ) {
    try {
      return await persist(() => post(url, { ...wanted, replaces }), onTrouble);
    } catch (error) {
      if (error.code !== "game_in_progress") throw error;
      const { game } = error.reply;
      const agreed = await confirmed({
        title: "End the game in progress?",
        detail: `Deal ${game.deal} is not finished. If you start another, it counts as lost.`,
        yes: "Start a new game",
        no: "Keep playing",
      });
      if (!agreed) return game;
      replaces = game.id;
    }
  }
}

/** Settles, once the server has judged the move, with what a `Hand` expects. */
export async function sendMove(game, move, onTrouble) {
  let retried = false;
  const send = () => post(`${GAMES}/${game.id}/moves`, { move, turn: game.turn });
  try {
    const position = await persist(send, (reason) => {
      retried = true;
      onTrouble(reason);
    });
    return { position };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const stored = error.reply.game;
    if (!stored) return { message: error.message, misfit: error.code === "misfit" };
    // The first try may have arrived, and only its reply been lost.
    if (retried && stored.turn === game.turn + 1 && stored.last_move === move) {
      return { position: stored };
    }
    const moved = stored.status === "playing";
    const message = moved ? "This game moved on in another tab. Here it is now." : "";
    return { position: stored, message, interrupted: true };
  }
}
