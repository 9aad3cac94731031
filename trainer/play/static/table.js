/** The table page: joins the hand, the tableau, the coach and the server. */

import { get, persist, post } from "../core/api.js";
import { byId, confirmed, embedded } from "../core/dom.js";
import { callCard } from "./calling.js";
import { offeredBy } from "./cards.js";
import { GAMES, sendMove, startGame, tableUrl } from "./games.js";
import { Hand, listenForKeys } from "./hand.js";
import { Tableau } from "./tableau.js";

const CLOSE_WAIT_MS = 800;
const start = embedded("start");
const { mode } = start.wanted;
/** Why the server is not answering, or why it would not start a game. */
let trouble = null;
let misfit = null;
let shuffling = false;
let closing = false;

const hand = new Hand(null, {
  onChange() {
    if (hand.busy) coach?.hush();
    draw();
  },
  announce: byId("call") && announce,
  async play(move) {
    const outcome = await patiently(sendMove(hand.position, move, onTrouble));
    misfit = outcome.misfit ? outcome.message : null;
    return outcome;
  },
});
const { coach, drawCoach } = mode === "coached" ? await fetchCoach() : {};
const tableau = new Tableau(byId("tableau"), (column) => ready() && hand.tap(column));
const ready = () => hand.position?.status === "playing" && !shuffling;

async function fetchCoach() {
  const { seatCoach } = await import("./coach.js");
  const onChange = () => {
    if (!hand.busy) trouble = null;
    draw();
  };
  return seatCoach(hand, { shuffle, onChange, onTrouble });
}

/** A card that shows its digit is not called: that would be no reading. */
function announce(column) {
  const card = offeredBy(hand.position, column);
  if (hand.position.face_of[card] === "hex" || coach?.labelled.includes(card)) return null;
  return callCard(hand.position, column);
}

function onTrouble(reason) {
  trouble = `${reason} Trying again…`;
  draw();
}

function patiently(request) {
  return request.finally(() => {
    trouble = null;
  });
}

function draw() {
  const game = hand.position;
  if (!game) return say(trouble ?? "Dealing…", trouble && !shuffling ? ["classic"] : []);
  const summary = summaryOf(game);
  const usual = (game.status === "playing" && hand.message) || summary;
  const message = trouble ?? coach?.message(usual) ?? usual;
  if (message === summary || (game.stuck && !trouble)) say(message, offersFor(game));
  else if (coach?.baffled) say(message, ["end"]);
  else say(message, message === misfit ? ["rules"] : []);

  const { selected, leaving } = hand;
  const { lit, labelled } = coach ?? {};
  tableau.draw(game, { selected, leaving, lit, labelled, faces: game.face_of });
  drawCoach?.(game.status === "playing");
  byId("name").textContent = titleOf(game);
  byId("deal").textContent = `Deal (${game.dealt})`;
  byId("deal").disabled = !(game.status === "playing" && game.can_deal);
  byId("give-up").hidden = !(game.status === "playing" && game.turn);
  byId("replay").href = byId("review").href = `/games/${game.id}`;
}

const capital = (word) => word[0].toUpperCase() + word.slice(1);

function titleOf(game) {
  const form = game.short ? "short game" : game.grade;
  const faces = game.faces !== "glyph" && game.faces;
  return [capital(game.mode), form, faces, `No.\u00a0${game.deal}`].filter(Boolean).join(" · ");
}

/** What the table says when the hand has nothing to report. */
function summaryOf(game) {
  if (game.status === "won")
    return `You have won, in ${game.turn} move${game.turn > 1 ? "s" : ""}.`;
  if (game.status === "lost") return "This game has ended. Shuffle for a new one.";
  if (game.stuck) return "No move and no deal is left.";
  if (game.turn) return "";
  const bits = game.faces === "glyph" ? "" : " In bits, the value is the lower row.";
  const how = `Pick a column, then one whose bottom card is one larger.${bits}`;
  if (game.mode === "classic") return how;
  const start = game.short ? "You join near the end" : "This game can be won";
  return `${start}: make each suit one run of 16. ${how}`;
}

/** The ids of the links that belong after that. */
function offersFor(game) {
  if (game.status === "won") return game.short ? ["replay", "whole"] : ["replay"];
  if (game.status === "lost") return game.turn ? ["review", "coached"] : [];
  if (game.stuck) return ["end"];
  return game.turn ? [] : ["coached"];
}

function say(message, offers) {
  if (byId("message").textContent !== message) byId("message").textContent = message;
  for (const offer of byId("offers").children) offer.hidden = !offers.includes(offer.id);
}

function show(game) {
  history.replaceState({ game: game.id }, "", tableUrl(game));
  hand.reset(game);
}

async function shuffle(wanted) {
  if (shuffling) return;
  shuffling = true;
  draw();
  await hand.idle();
  try {
    const { faces } = hand.position ?? start.wanted;
    show(await patiently(startGame({ mode, faces, ...wanted }, onTrouble)));
  } catch (error) {
    trouble = error.message;
  }
  shuffling = false;
  draw();
}

/** Settles with whether the player did give up. */
async function giveUp() {
  const detail = "It will count as lost, and you can review it. To keep it for later, use Close.";
  const question = { title: "Give up this game?", detail, yes: "Give up", no: "Keep playing" };
  if (!(await confirmed(question))) return false;
  await hand.idle();
  const resign = () => post(`${GAMES}/${hand.position.id}/resign`);
  hand.reset(await patiently(persist(resign, onTrouble)));
  return true;
}

/** Leaves as soon as every move is stored, or when the player agrees to lose the rest. */
async function close() {
  const stored = hand.idle().then(() => true);
  const question = {
    title: "Your last moves are not saved yet",
    detail:
      "The server has not answered. The table will close once it does. Close now, and those moves are lost.",
    yes: "Close anyway",
    no: "Stay at the table",
  };
  const inTime = await Promise.race([
    stored,
    new Promise((done) => setTimeout(done, CLOSE_WAIT_MS)),
  ]);
  closing = inTime || (await Promise.race([stored, confirmed(question)]));
  if (closing) location.assign("/");
}

/** Picks up what another tab or device has played meanwhile. */
async function catchUp() {
  const before = hand.position;
  if (document.hidden || !ready() || hand.busy) return;
  const game = await get(`${GAMES}/${before.id}`).catch(() => before);
  const changed = game.turn !== before.turn || game.status !== before.status;
  if (changed && hand.position === before && !hand.busy) hand.reset(game);
}

/** After Reload or Back, the game that was here, though it has ended. */
function gameLeftHere() {
  const id = history.state?.game;
  return id && patiently(persist(() => get(`${GAMES}/${id}`), onTrouble)).catch(() => null);
}

byId("shuffle").onclick = () => {
  const { grade, short } = hand.position ?? start.wanted;
  shuffle({ grade, short });
};
byId("deal").onclick = () => ready() && hand.deal();
byId("give-up").onclick = giveUp;
byId("end").onclick = async () => (await giveUp()) && location.assign(byId("review").href);
byId("close").onclick = close;
addEventListener("beforeunload", (event) => {
  if (!hand.sending || closing) return;
  event.preventDefault();
  event.returnValue = true;
});
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
listenForKeys(document, hand, ready);

const resumed = start.game ?? (await gameLeftHere());
if (resumed) show(resumed);
else await shuffle(start.wanted);
