/** Shows that a chart is on its way, and asks again while the server is too busy to draw it. */

// Enough for a year group's charts to be drawn first.
const MOST_WAITS = 400;
const LONGEST_WAIT_MS = 5000;
const DARK = "screen and (prefers-color-scheme: dark)";

const images = [...document.querySelectorAll(".chart img")];

const unfolded = () => images.filter((image) => !image.closest("details:not([open])"));

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const settled = (image) =>
  new Promise((resolve) => {
    for (const event of ["load", "error"]) image.addEventListener(event, resolve, { once: true });
  });

function watch(image) {
  const arrived = () => {
    delete image.parentElement.dataset.note;
    image.classList.toggle("dark", image.currentSrc.endsWith("dark"));
  };
  image.addEventListener("load", arrived);
  if (image.complete && image.naturalWidth) arrived();
  else image.parentElement.dataset.note = "Drawing…";
}

/** Charts near the screen load by themselves. The rest, and any turned away, go one at a time. */
async function showAll() {
  let waits = 0;
  for (const image of unfolded()) {
    image.loading = "eager";
    if (!image.complete) await settled(image);
    for (let tries = 1; !image.naturalWidth && waits++ < MOST_WAITS; tries++) {
      // At random, so that a whole class does not ask again in step.
      await pause(Math.min(1000 * tries, LONGEST_WAIT_MS) * (0.5 + Math.random()));
      image.setAttribute("src", image.getAttribute("src"));
      await settled(image);
    }
    if (!image.naturalWidth) {
      image.parentElement.dataset.note = "This chart did not arrive. Reload the page to try again.";
    }
  }
}

function showAgain() {
  shown = shown.then(showAll);
}

/** Prints once every unfolded chart is there in light colours, which a browser would not wait for. */
export async function printCharts() {
  await shown;
  const sources = unfolded().map((image) => image.previousElementSibling);
  if (matchMedia(DARK).matches) {
    const arrivals = unfolded().map(settled);
    for (const source of sources) source.media = "not all";
    await Promise.all(arrivals);
    await showAll();
  }
  const restore = () => {
    for (const source of sources) source.media = DARK;
  };
  addEventListener("afterprint", restore, { once: true });
  print();
}

images.forEach(watch);
let shown = showAll();
// Nothing is drawn for a fold until it is opened.
addEventListener("toggle", showAgain, true);
