/** Runs on every page. */

import { checkPlayer } from "./api.js";
import { confirmed } from "./dom.js";
import { outbox } from "./outbox.js";
import { leave, player, replaced } from "./player.js";
import { save } from "./storage.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
document.cookie = `zone=${zone}; path=/; max-age=34560000; samesite=lax`;

save("player", player.id);
addEventListener("storage", () => replaced() && leave());
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  if (replaced()) leave();
  else location.reload();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && player.id) checkPlayer().catch(() => {});
});

// After the page's own module has had the chance to listen for replies.
addEventListener("DOMContentLoaded", () => outbox.flush());

// <form data-confirm="Delete this?" data-detail="It cannot be undone.">
const agreed = new WeakSet();
document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.confirm || agreed.delete(form)) return;
  event.preventDefault();
  const { confirm: title, detail = "" } = form.dataset;
  if (await confirmed({ title, detail, yes: submitter?.textContent ?? "Yes", no: "Cancel" })) {
    agreed.add(form);
    if (submitter) submitter.click();
    else form.submit();
  }
});

// <button data-print>
document.addEventListener("click", (event) => event.target.closest("[data-print]") && print());
