/** What the table says about a game when the hand has nothing to report. */

const capital = (word) => word[0].toUpperCase() + word.slice(1);

export function titleOf(game) {
  const form = game.short ? "short game" : game.grade;
  return [capital(game.mode), form, `No.\u00a0${game.deal}`].filter(Boolean).join(" · ");
}

export function standingOf(game) {
  if (game.status === "won")
    return `You have won, in ${game.turn} move${game.turn > 1 ? "s" : ""}.`;
  if (game.status === "lost") return "This game has ended. Shuffle for a new one.";
  if (game.stuck) return "No move and no deal is left.";
  if (game.turn) return "";
  const how = "Pick a column, then one whose bottom card is one larger.";
  if (game.mode === "classic") return how;
  const start = game.short ? "You join near the end" : "This game can be won";
  return `${start}: make each suit one run of 16. ${how}`;
}

/** The ids of the links that belong after that. */
export function offersFor(game) {
  if (game.status === "won") return game.short ? ["replay", "whole"] : ["replay"];
  if (game.status === "lost") return game.turn ? ["review", "coached"] : [];
  if (game.stuck) return ["end"];
  return game.turn ? [] : ["coached"];
}
