/** Shows that a chart is on its way, and asks again while the server is too busy to draw it. */

const TRIES = 40;
const LONGEST_WAIT_MS = 5000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const settled = (image) =>
  new Promise((resolve) => {
    image.onload = image.onerror = resolve;
  });

async function show(image) {
  const picture = image.parentElement;
  picture.dataset.note = "Drawing…";
  if (!image.complete) await settled(image);
  for (let tries = 1; !image.naturalWidth; tries++) {
    if (tries === TRIES) {
      picture.dataset.note = "This chart did not arrive. Reload the page to try again.";
      return;
    }
    // At random, so that a whole class does not ask again in step.
    await pause(Math.min(500 * tries, LONGEST_WAIT_MS) * (0.5 + Math.random()));
    image.setAttribute("src", image.getAttribute("src"));
    await settled(image);
  }
  delete picture.dataset.note;
}

/** Charts near the screen load at once. The rest follow one by one, ready for printing. */
async function showAll() {
  const images = [...document.querySelectorAll(".chart img")];
  const shown = images.map(show);
  for (const [index, image] of images.entries()) {
    image.loading = "eager";
    await shown[index];
  }
}

/** Settles once every chart has arrived or been given up. */
export const chartsShown = showAll();
