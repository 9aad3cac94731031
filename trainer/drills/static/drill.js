/** The drill page: starts or resumes a drill, and draws its run. */

import { persist, post } from "../core/api.js";
import { byId, element, embedded } from "../core/dom.js";
import { outbox } from "../core/outbox.js";
import { Stopwatch } from "../core/stopwatch.js";
import { load, save } from "../core/storage.js";
import { Entry } from "./entry.js";
import { Flash } from "./flash.js";
import { Room } from "./room.js";
import { Run } from "./run.js";

const ROUND = 20;
const CRAMPED_REM = 26;

const start = embedded("start");
const stopwatch = new Stopwatch();
const flash = new Flash(() => stopwatch.start());
const entry = new Entry(answer, (problem) => run.object(problem));
const room = new Room((bits) => entry.fill(bits));
let run;
let drawn = {};
let seenBefore = null;

function answer(typed) {
  if (flash.waiting) return;
  const ms = run.question?.id === seenBefore ? null : stopwatch.read(run.drill.pause_ms);
  const { question } = run;
  run.answer(typed, { ms, shown_ms: flash.shownMs });
  if (start.reserve && question && (run.question !== question || run.phase !== "asking")) {
    save("kept", { ...load("kept"), used: question.place + 1 });
  }
}

/** A phone's keyboard covers the page without making it shorter. */
function fitAboveKeyboard() {
  const { height, scale } = visualViewport;
  document.documentElement.style.setProperty("--visible", `${height * scale}px`);
  if (scale === 1 && document.activeElement?.matches("input")) scrollTo(0, 0);
}

/** In place of container queries, which older browsers lack. `fit` runs before the next paint. */
function onResize(selector, fit) {
  const box = document.querySelector(selector);
  new ResizeObserver(([{ contentRect }]) => fit(box, contentRect)).observe(box);
}

function draw() {
  const { phase, question, explanation, problem } = run;
  if (phase === "finished")
    return start.reserve ? endRound() : location.replace(`/drills/${run.drill.id}`);
  byId("drill").dataset.phase = phase;
  if (!question || question.id !== drawn.question?.id) drawQuestion(question);
  if (phase === "correcting" && (drawn.phase !== phase || drawn.explanation !== explanation)) {
    drawMiss(question, explanation);
  }
  if (problem && phase === "correcting") entry.clear();
  else if (problem) entry.select();
  byId("miss").hidden = phase !== "correcting";
  byId("drill").classList.toggle("explained", byId("worked").hasChildNodes());
  byId("problem").textContent = problem;
  drawUnsaved();
  drawn = { phase, question, explanation };
}

function drawQuestion(question) {
  const waiting = outbox.trouble ? "Waiting for the server…" : "Saving your answers…";
  byId("task").textContent = question?.task ?? waiting;
  // Reading out what a flash holds would be reading out its answer.
  byId("spoken").textContent = (question?.exposure_ms ? question.task : question?.prompt) ?? "";
  byId("figure").innerHTML = question?.figure ?? "";
  byId("figure").setAttribute("aria-hidden", question?.input !== "switches");
  byId("worked").replaceChildren();
  flash.ready(question);
  room.ready(question);
  if (!question) return;
  byId("drill").dataset.input = question.input;
  byId("drill").classList.toggle("of-glyph", Boolean(byId("figure").querySelector(".glyph")));
  if (run.drill.length) {
    byId("count").textContent = `${question.number} / ${run.drill.length}`;
    byId("progress").value = (question.number - 1) / run.drill.length;
  }
  entry.ready(question);
  stopwatch.start();
}

/** The answer shows at once, and the server's working joins it when it arrives. */
function drawMiss(question, explanation) {
  if (drawn.phase !== "correcting") {
    byId("slip").textContent = room.firstSlip(run.typed);
    entry.clear();
  }
  flash.reveal();
  byId("working").replaceChildren("It is ", element("code", {}, question.expected), ".");
  if (explanation) byId("working").innerHTML = explanation.working;
  byId("cause").innerHTML = explanation?.cause ?? "";
  byId("worked").innerHTML = explanation?.figure ?? "";
  Object.assign(byId("lesson"), { hidden: !explanation?.lesson, href: explanation?.lesson });
}

function drawUnsaved() {
  const count = run.unsaved.length;
  const answers = count === 1 ? "1 answer is" : `${count} answers are`;
  const kept = `${outbox.trouble} ${answers} unsaved, and will be sent when it is back.`;
  byId("unsaved").textContent = outbox.trouble ? kept : "";
}

function runClock(msLeft) {
  setInterval(() => {
    if (run.endsAt === null) return;
    const left = Math.max(0, run.endsAt - performance.now());
    byId("count").textContent = `${Math.ceil(left / 1000)} s`;
    byId("progress").value = 1 - left / Math.max(msLeft, 60000);
    if (!left) run.timeUp();
  }, 100);
}

/** Coming back from the lesson must not skip putting the miss right. */
function keepMiss() {
  const { question, explanation } = run;
  history.replaceState({ miss: [question, explanation] }, "", "?miss");
}

function begin(drill) {
  const { miss, flashed } = history.state ?? {};
  history.replaceState({ flashed }, "", `/drills/${drill.id}`);
  byId("unsaved").textContent = "";
  byId("intro")?.remove();
  byId("drill").hidden = false;
  run = new Run(drill, draw);
  if (miss) run.correct(...miss);
  else run.next();
  // The question that was up before a reload has had a head start.
  const [visit] = performance.getEntriesByType("navigation");
  if (start.drill && visit?.type !== "navigate") seenBefore = run.question?.id;
  if (drill.ms_left !== null) runClock(drill.ms_left);
  document.dispatchEvent(new Event("drilling"));
}

/** Without the server: the next few of the questions that it chose beforehand. */
function beginRound() {
  document.body.dataset.reserve = true;
  const { id, used = 0 } = load("kept") ?? {};
  const from = id === start.drill.id ? used : start.reserve.length;
  const questions = start.reserve.slice(from, from + ROUND).map(([id, item], n) => ({
    ...start.drill.questions.find((question) => question.item === item),
    ...{ id, number: n + 1, place: from + n },
  }));
  byId("drill").hidden = false;
  run = new Run({ ...start.drill, questions, length: questions.length, whole: true }, draw);
  run.next();
}

function endRound() {
  const { length } = run.drill;
  byId("drill").hidden = true;
  byId("round").hidden = false;
  byId("progress").value = 1;
  if (length) byId("score").textContent = `${length - run.missed} of ${length} right`;
  drawUnsaved();
}

function create() {
  const say = (message) => {
    byId("unsaved").textContent = message;
  };
  const request = () => post("/api/v1/drills", start.wanted);
  persist(request, (reason) => say(`${reason} Trying again…`)).then(begin, (e) => say(e.message));
}

visualViewport.addEventListener("resize", fitAboveKeyboard);
onResize(".drilling", (page, { height }) => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  page.classList.toggle("cramped", height <= CRAMPED_REM * rem);
});
onResize(".stage", ({ style }, { width, height }) => {
  style.setProperty("--across", `${width / 100}px`);
  style.setProperty("--down", `${height / 100}px`);
});
byId("lesson").addEventListener("click", keepMiss);
if (start.reserve) beginRound();
else if (start.drill) begin(start.drill);
else if (byId("intro")) byId("begin").addEventListener("click", create, { once: true });
else create();
