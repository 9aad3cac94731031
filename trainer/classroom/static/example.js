/** A drill's question on the projector, with one of its steps up at a time. */

import { byId } from "../core/dom.js";

const slides = [...byId("slides").children];

byId("next").onclick = () => {
  const at = (slides.findIndex((slide) => !slide.hidden) + 1) % slides.length;
  slides.forEach((slide, n) => {
    slide.hidden = n !== at;
  });
  byId("next").textContent = at < slides.length - 1 ? "Next step" : "Start again";
};
