/** Runs on the classroom's pages. */

import { splitWideTablesForPrint } from "./printing.js";
import { keepFresh } from "./refresh.js";

for (const region of document.querySelectorAll("[data-refresh]")) keepFresh(region);
splitWideTablesForPrint();

// <input data-select>, and <button data-tick="all"> for the boxes of its form or [data-ticks].
document.addEventListener("click", ({ target }) => {
  if ("select" in target.dataset) target.select();
  if (!target.dataset.tick) return;
  for (const box of target.closest("form, [data-ticks]").querySelectorAll("[type=checkbox]")) {
    box.checked = target.dataset.tick === "all";
    box.closest("details")?.setAttribute("open", "");
  }
});

// <input type="file" data-largest="BYTES">: a server drops a huge upload without a word.
document.addEventListener("change", ({ target }) => {
  if (!target.dataset.largest) return;
  const large = target.files[0]?.size > Number(target.dataset.largest);
  target.setCustomValidity(large ? "This file is too large to be a class list." : "");
  target.reportValidity();
});

// Shows the warning about homework as soon as a due date is typed.
for (const due of document.querySelectorAll("[name=due_date]")) {
  const show = () => due.form.classList.toggle("dated", Boolean(due.value));
  due.addEventListener("input", show);
  show();
}
