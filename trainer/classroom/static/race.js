/** The projector: a countdown, and answers that stay open when the board is drawn again. */

const board = document.querySelector("[data-part]");

/** Each refresh brings a new clock, set by the server. */
function tick() {
  const clock = board.querySelector(".race-clock");
  if (!clock) return;
  clock.endsAt ??= performance.now() + 1000 * clock.dataset.seconds;
  const left = Math.max(0, Math.ceil((clock.endsAt - performance.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

function redrawn([{ removedNodes }]) {
  tick();
  for (const node of removedNodes) {
    for (const { id } of node.querySelectorAll?.("details[open]") ?? []) {
      document.getElementById(id)?.setAttribute("open", "");
    }
  }
}

tick();
setInterval(tick, 250);
new MutationObserver(redrawn).observe(board, { childList: true });
