/** The progress page's Print button, and links to a part that is folded. */

import { printCharts } from "../charts/chart.js";
import { byId } from "../core/dom.js";

byId("print")?.addEventListener("click", async ({ target: button }) => {
  const label = button.textContent;
  Object.assign(button, { disabled: true, textContent: "Getting the charts ready…" });
  await printCharts();
  Object.assign(button, { disabled: false, textContent: label });
});

// On paper there is nothing to tap, so what "fluent" means is written out.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll(".explained")) fold.open = true;
});

byId(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");
