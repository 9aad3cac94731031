/** Brings a section's page to life. */

import { byId } from "../core/dom.js";
import { Switches } from "../drills/switches.js";
import { nameOf } from "../play/cards.js";
import { wireExercises } from "./exercises.js";
import { annotate } from "./notes.js";
import { offerPhone } from "./phone.js";
import { layTable } from "./positions.js";

const all = (selector) => [...document.querySelectorAll(selector)];

for (const felt of all("figure .felt")) layTable(felt);
for (const playground of all(".playground")) wirePlayground(playground);
for (const worked of all(".worked")) wireSteps(worked);
wireExercises(all(".exercise"));
offerPhone(all(".to-phone"));
for (const notes of all(".notes")) annotate(notes.closest(".annotated"));
// Keys can scroll only what can have the focus.
for (const wide of all(".lesson :is(pre, table:not(.columns))")) wide.tabIndex = 0;
// The tables above it have only now taken up their room.
all(":target")[0]?.scrollIntoView();

/** A glyph whose spokes switch, with its number written every way. */
function wirePlayground(root) {
  function show(byte) {
    const hex = byte.toString(16).toUpperCase().padStart(2, "0");
    const isCard = byId("deck").content.querySelector(`[data-card="${hex}"]`);
    const written = {
      binary: byte.toString(2).padStart(8, "0").replace(/.{4}/, "$& "),
      hex,
      decimal: byte,
      card: isCard ? nameOf(hex) : "none: a card has one right spoke",
    };
    for (const place of root.querySelectorAll("[data-shows]")) {
      place.textContent = written[place.dataset.shows];
    }
  }
  show(new Switches(root.querySelector(".glyph"), show).byte);
}

/** A worked example, a step at a time. Each writes its cells and lights up its columns. */
function wireSteps(root) {
  const lines = [...root.querySelectorAll(".lines > li")];
  const button = root.querySelector("button");
  let step = 1;

  function show() {
    lines.forEach((line, n) => {
      line.classList.toggle("past", n + 1 < step);
      line.classList.toggle("to-come", n + 1 > step);
    });
    const lit = JSON.parse(lines[step - 1].dataset.lights);
    for (const cell of root.querySelectorAll("[data-step]")) {
      const written = Number(cell.dataset.step);
      cell.classList.toggle("to-come", written > step);
      cell.classList.toggle("new", written === step && cell.cellIndex > 0 && !!cell.textContent);
      cell.classList.toggle("lit", lit.includes(cell.cellIndex));
    }
    button.textContent = step < lines.length ? "Next step" : "Start again";
    button.classList.toggle("primary", step < lines.length);
    button.nextElementSibling.textContent = `Step ${step} of ${lines.length}`;
  }

  button.onclick = () => {
    step = (step % lines.length) + 1;
    show();
    button.scrollIntoView({ block: "nearest" });
  };
  show();
}
