/** Shows that a chart is on its way, and asks again while the server is too busy to draw it. */

const TRIES = 40;
const LONGEST_WAIT_MS = 5000;
const DARK = "screen and (prefers-color-scheme: dark)";

const images = [...document.querySelectorAll(".chart img")];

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

/** Charts near the screen load at once. The rest follow one by one. */
async function showAll() {
  const shown = images.map(show);
  for (const [index, image] of images.entries()) {
    image.loading = "eager";
    await shown[index];
  }
}

/** Prints once every chart is there in its light colours, which a browser would not wait for. */
export async function printCharts() {
  await firstShown;
  const sources = images.map((image) => image.previousElementSibling);
  if (matchMedia(DARK).matches) {
    for (const source of sources) source.media = "not all";
    await pause(0);
    await Promise.all(images.map(show));
  }
  const restore = () => {
    for (const source of sources) source.media = DARK;
  };
  addEventListener("afterprint", restore, { once: true });
  print();
}

const firstShown = showAll();
