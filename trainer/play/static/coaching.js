/** The coach's buttons and options. Only a coached table loads this. */

import { byId } from "../core/dom.js";
import { Coach } from "./coach.js";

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
    const { digits } = hand.position;
    byId("hint").textContent = coach.holdsMove ? "Show move" : "Hint";
    byId("hint").disabled = byId("targets").disabled = !ready;
    byId("targets").ariaPressed = coach.shows("targets");
    byId("digits").checked = coach.shows("digits");
    byId("digits-left").textContent = digits.join(" ") || "none";
  }
  return { coach, drawCoach };
}
