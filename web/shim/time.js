import { obey, report } from "./bridge.js";

export function serveTime() {
  let timer = 0;
  obey({
    /** @param {number} due on `performance.now`; below zero for never */
    wakeAt(due) {
      clearTimeout(timer);
      if (due >= 0) timer = setTimeout(() => report("woke"), Math.ceil(due - performance.now()));
    },
  });
  document.addEventListener("visibilitychange", () => report("visibility", !document.hidden));
  // Safari can leave a page, and come back to it, with no change of visibility.
  addEventListener("pagehide", () => report("visibility", false));
  addEventListener("pageshow", () => report("visibility", !document.hidden));
}
