// One history entry for each open screen, so that Android's Back closes the top one. Also reports links.
import { mention, obey, report } from "./bridge.js";

export function serveHistory() {
  let wanted = 0;
  let depth = 0;
  let travelling = false;

  function align() {
    if (travelling) return;
    while (depth < wanted) history.pushState(++depth, "");
    travelling = depth > wanted;
    if (travelling) history.go(wanted - depth);
  }

  /** @param {typeof report} tell */
  function takeLink(tell) {
    const link = location.hash;
    // A link is used once: left in the address, it would come back at every reload.
    history.replaceState(0, "", location.pathname + location.search);
    depth = 0;
    tell("linkOpened", link);
  }

  takeLink(mention);
  addEventListener("popstate", ({ state }) => {
    const byUser = !travelling;
    const from = depth;
    travelling = false;
    depth = Number(state);
    if (location.hash) takeLink(report);
    else if (byUser && depth < from) report("wentBack");
    align();
  });

  obey({
    /** @param {number} screens */
    historyDepth(screens) {
      wanted = screens;
      align();
    },
  });
}
