/** The progress page's Print button. */

import { printCharts } from "../charts/chart.js";
import { byId } from "../core/dom.js";

byId("print")?.addEventListener("click", async ({ target: button }) => {
  const label = button.textContent;
  Object.assign(button, { disabled: true, textContent: "Getting the charts ready…" });
  await printCharts();
  Object.assign(button, { disabled: false, textContent: label });
});
