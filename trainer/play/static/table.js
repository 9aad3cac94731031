/** The table page: joins the hand, the tableau and the server. */

import { get, persist, post } from "../core/api.js";
import { byId, confirmed, embedded } from "../core/dom.js";
import { callCard } from "./calling.js";
import { listenForKeys } from "./controls.js";
import { GAMES, sendMove, startGame } from "./games.js";
import { Hand } from "./hand.js";
import { Tableau } from "./tableau.js";

const CLOSE_WAIT_MS = 800;
const start = embedded("start");
let trouble = null;
let misfit = null;

const hand = new Hand(null, {
  onChange: draw,
  announce: byId("call") && ((column) => patiently(callCard(hand.position, column, onTrouble))),
  async play(move) {
    const outcome = await patiently(sendMove(hand.position, move, onTrouble));
    misfit = outcome.misfit ? outcome.message : null;
    return outcome;
  },
});
const tableau = new Tableau(byId("tableau"), (column) => playing() && hand.tap(column));
const playing = () => hand.position?.status === "playing";

function onTrouble(reason) {
  trouble = `${reason} Trying again…`;
  draw();
}

function patiently(request) {
  return request.finally(() => {
    trouble = null;
  });
}

function standing(game) {
  if (game.status === "won") return `You have won, in ${game.turn} moves.`;
  if (game.status === "lost") return "This game has ended. Shuffle for a new one.";
  if (game.stuck) return "No move and no deal is left. Shuffle for a new game.";
  return game.turn ? "" : "Pick a column, then one whose bottom card is one larger.";
}

function draw() {
  const game = hand.position;
  const message = trouble ?? (game && ((playing() && hand.message) || standing(game)));
  if (byId("message").textContent !== message) byId("message").textContent = message;
  if (!game) return;
  tableau.draw(game, { selected: hand.selected });
  byId("name").textContent = `Classic · No. ${game.deal}`;
  byId("deal").textContent = `Deal (${game.dealt})`;
  byId("deal").disabled = !(playing() && game.can_deal);
  byId("give-up").hidden = !(playing() && game.turn);
  byId("why").hidden = message !== misfit;
  Object.assign(byId("replay"), { hidden: playing() || !game.turn, href: `/games/${game.id}` });
}

function show(game) {
  history.replaceState(null, "", `/play?deal=${game.deal}`);
  hand.reset(game);
}

async function shuffle(deal) {
  byId("shuffle").disabled = true;
  await hand.idle();
  try {
    show(await patiently(startGame({ mode: start.mode, deal }, onTrouble)));
  } catch (error) {
    byId("message").textContent = error.message;
  }
  byId("shuffle").disabled = false;
}

async function giveUp() {
  const detail = "It will count as lost. To keep it for later, use Close instead.";
  const question = { title: "Give up this game?", detail, yes: "Give up", no: "Keep playing" };
  if (!(await confirmed(question))) return;
  await hand.idle();
  const resign = () => post(`${GAMES}/${hand.position.id}/resign`);
  hand.reset(await patiently(persist(resign, onTrouble)));
}

/** Picks up what another tab or device has played meanwhile. */
async function catchUp() {
  const before = hand.position;
  if (document.hidden || !playing() || hand.busy) return;
  const game = await get(`${GAMES}/${before.id}`).catch(() => before);
  const changed = game.turn !== before.turn || game.status !== before.status;
  if (changed && hand.position === before && !hand.busy) hand.reset(game);
}

byId("shuffle").onclick = () => shuffle();
byId("deal").onclick = () => hand.deal();
byId("give-up").onclick = giveUp;
byId("close").onclick = async () => {
  await Promise.race([hand.idle(), new Promise((done) => setTimeout(done, CLOSE_WAIT_MS))]);
  location.assign("/");
};
document.addEventListener("visibilitychange", catchUp);

if (start.game) show(start.game);
else await shuffle(start.deal);
listenForKeys(document, hand);
