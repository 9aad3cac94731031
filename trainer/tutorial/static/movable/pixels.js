/** One picture, at any resolution and colour depth. */

import { element } from "../../core/dom.js";
import { binary, decimal, plural, range, slider } from "./parts.js";

const WIDTH = 768;
const HEIGHT = 576;
/** The colours run through these, from night to sunlight. */
const RAMP = [
  [16, 36, 48],
  [30, 104, 122],
  [240, 150, 80],
  [255, 244, 190],
];

export function pixels({ widths, depths }, say) {
  const picture = element("canvas", { width: WIDTH, height: HEIGHT, role: "img" });
  const down = (across) => (across * HEIGHT) / WIDTH;
  const width = slider("Resolution", widths, (across) => `${across} × ${down(across)}`, show);
  const depth = slider("Colour depth", depths, (bits) => plural(bits, "bit"), show);

  function show() {
    const [across, bits] = [width.value, depth.value];
    const [count, colours] = [across * down(across), 2 ** bits];
    paint(picture.getContext("2d"), WIDTH / across, bits);
    picture.setAttribute(
      "aria-label",
      `The sun over hills, in ${count} pixels and ${colours} colours`,
    );
    say(
      `${plural(count, "pixel")} × ${plural(bits, "bit")} = ${decimal(count * bits)} bits`,
      `Each pixel is one of ${colours} colours.`,
    );
  }
  show();
  return { picture, controls: [width.node, depth.node] };
}

function paint(canvas, side, bits) {
  const largest = 2 ** bits - 1;
  // A pixel shows its own bits where they can be read.
  const hasRoom = side >= 96 && side / bits >= 24;
  Object.assign(canvas, { textAlign: "center", textBaseline: "middle" });
  canvas.font = "bold 34px ui-monospace, Menlo, Consolas, monospace";
  for (const x of range(0, WIDTH / side - 1).map((n) => n * side)) {
    for (const y of range(0, HEIGHT / side - 1).map((n) => n * side)) {
      const light = brightness((x + side / 2) / WIDTH, (y + side / 2) / WIDTH);
      const code = Math.min(largest, Math.floor(light * (largest + 1)));
      canvas.fillStyle = colourAt(code / largest);
      canvas.fillRect(x, y, side, side);
      canvas.strokeStyle = "#0004";
      if (side >= 48) canvas.strokeRect(x, y, side, side);
      canvas.fillStyle = code / largest > 0.42 ? "#000" : "#fff";
      if (hasRoom) canvas.fillText(binary(code, bits), x + side / 2, y + side / 2);
    }
  }
}

/** From 0 to 1. The picture is 1 across and 0.75 down. */
function brightness(x, y) {
  if (y > 0.62 + 0.06 * Math.sin(5 * x + 3.4)) return 0.14 - 0.4 * (y - 0.56);
  if (y > 0.3 + Math.min(0.8 * Math.abs(x - 0.27), 0.15 + 0.5 * Math.abs(x - 0.85))) {
    return 0.46 - 0.55 * (y - 0.3);
  }
  const fromSun = Math.hypot(x - 0.68, y - 0.24);
  return fromSun < 0.13 ? 1 - 1.8 * fromSun : Math.max(0.51, 0.8 - 0.42 * fromSun);
}

function colourAt(share) {
  const along = share * (RAMP.length - 1);
  const [from, to] = [RAMP[Math.floor(along)], RAMP[Math.ceil(along)]];
  return `rgb(${from.map((level, n) => Math.round(level + (to[n] - level) * (along % 1)))})`;
}
