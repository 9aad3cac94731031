/** Buttons that wait for the server. */

/** Dims a button while it waits. Unlike `disabled`, this leaves it the keyboard's focus. */
export const showBusy = (button, busy) => button.setAttribute("aria-disabled", busy);

/** Runs `work` and shows that the button is waiting for it. Until it ends, further presses do nothing. */
export async function whileBusy(button, work) {
  if (button.getAttribute("aria-disabled") === "true") return;
  showBusy(button, true);
  try {
    await work();
  } finally {
    showBusy(button, false);
  }
}
