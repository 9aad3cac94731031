/** Small things that every page needs from the document. */

export const byId = (id) => document.getElementById(id);

/** Data that the server put in a `<script type="application/json">`. */
export const embedded = (id) => JSON.parse(byId(id).textContent);

/** Older browsers have no properties for `role` and `aria-…`: those, and `data-…`, are attributes. */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (/^(role$|aria-|data-)/.test(name)) made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...children);
  return made;
}

/** Asks before something that cannot be undone. Escape, or the focused button, says no. */
export function confirmed({ title, detail, yes, no }) {
  const form = element(
    "form",
    { method: "dialog", className: "row" },
    element("button", { className: "button primary", autofocus: true }, no),
    element("button", { className: "button danger", value: "yes" }, yes),
  );
  const dialog = element("dialog", { "aria-label": title });
  dialog.append(element("h2", {}, title), element("p", {}, detail), form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
