/** Tells a browser that it is too old, in syntax that any can read. */

// throwIfAborted came with Safari 15.4 and Chrome 100, but sooner in Firefox.
// biome-ignore format: a comma after the last argument is too new
if (
  !(window.AbortSignal && "throwIfAborted" in AbortSignal.prototype) ||
  parseFloat(navigator.userAgent.split("Firefox/")[1]) < 115
) {
  document.body.insertAdjacentHTML(
    "afterbegin",
    '<p class="note problem" role="alert"><strong>This browser is too old for Hexspoke.</strong> ' +
      "Games and drills need at least Safari 15.4 (iOS 15.4 on an iPad or iPhone), " +
      "Chrome or Edge 100, or Firefox 115. Update it, or use another browser.</p>"
  );
}
