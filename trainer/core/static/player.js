/** Whose page this is. It is wiped as soon as the browser turns out to be someone else's. */

import { load, save } from "./storage.js";

const meta = (name) => document.querySelector(`meta[name="${name}"]`).content;

export const player = { id: meta("player"), csrfToken: meta("csrf-token"), clockError: 0 };

/** Takes in a reply from `/api/v1/session`. False if this page's player has gone. */
export function stillHere(session) {
  const id = session.player?.id ?? "";
  if (player.id && id !== player.id) {
    leave();
    return false;
  }
  Object.assign(player, { id, csrfToken: session.csrf_token });
  save("player", id);
  return true;
}

/** True if another tab, or a later page in this one, has seen a different player. */
export const replaced = () => Boolean(player.id) && (load("player") ?? player.id) !== player.id;

export function leave() {
  document.body.replaceChildren();
  location.replace("/");
}
