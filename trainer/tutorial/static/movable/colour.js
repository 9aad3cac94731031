/** A colour, mixed from its three lights. */

import { hex, range, slider, svg } from "./parts.js";

export function colour({ lights }, say) {
  const patch = svg("rect", { width: 2, height: 1 });
  const picture = svg(
    "svg",
    { viewBox: "0 0 2 1", role: "img", "aria-label": "The colour" },
    patch,
  );
  const write = (level) => `${level} is ${hex(level, 2)}`;
  const sliders = ["Red", "Green", "Blue"].map((name) =>
    slider(name, { stops: range(0, 255), start: lights[name.toLowerCase()] }, write, show),
  );

  function show() {
    const code = `#${sliders.map(({ value }) => hex(value, 2)).join("")}`;
    patch.setAttribute("fill", code);
    say(code);
  }
  show();
  return { picture, controls: sliders.map(({ node }) => node) };
}
