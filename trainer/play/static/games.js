/** A stored game on the server: starting one, and sending its moves. */

import { checkPlayer, persist, post, Refused } from "../core/api.js";
import { confirmed } from "../core/dom.js";

export const GAMES = "/api/v1/games";
export const PAGES = "/api/pages/games";

/** The address that opens a game's deal, and resumes the game while it is in progress. */
export function tableUrl(game) {
  const coached = game.mode === "coached" ? "&mode=coached" : "";
  const faces = game.faces === "glyph" ? "" : `&faces=${game.faces}`;
  return `/play?deal=${game.deal}${coached}${game.short ? "&short=1" : ""}${faces}`;
}

/** The new game, or the waiting one if the player would rather keep that. Always asks first. */
export async function startGame(wanted, onTrouble, url = GAMES) {
  for (const replaces = []; ; ) {
    try {
      return await persist(() => post(url, { ...wanted, replaces }), onTrouble);
    } catch (error) {
      if (error.code !== "game_in_progress") throw error;
      const { game } = error.reply;
      const agreed = await confirmed({
        title: "End the game in progress?",
        detail: `Your ${game.mode} game, deal ${game.deal}, is not finished. If you start another, it counts as lost.`,
        yes: "Start a new game",
        no: "Keep playing",
      });
      if (!agreed) return game;
      replaces.push(game.id);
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
    if (error.status === 404) await checkPlayer().catch(() => {});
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
