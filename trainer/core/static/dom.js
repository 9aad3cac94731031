/** Small things that every page needs from the document. */

export const byId = (id) => document.getElementById(id);

/** Data that the server put in a `<script type="application/json">`. */
export const embedded = (id) => JSON.parse(byId(id).textContent);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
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
  const dialog = element("dialog", { ariaLabel: title });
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
