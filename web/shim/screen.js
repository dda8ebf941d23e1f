import { mention, obey, report } from "./bridge.js";
import { cssColour } from "./mirror.js";

export function serveScreen() {
  const root = document.documentElement;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
  let measured = "";

  /** @param {typeof report} tell */
  function measure(tell) {
    const { clientWidth, clientHeight } = document.body;
    const { left, top, right, bottom } = safeArea.getBoundingClientRect();
    const angle = screen.orientation?.angle ?? 0;
    const facts = [clientWidth, clientHeight, devicePixelRatio, ...[left, top, right, bottom].map(Math.round)];
    if (measured === `${facts} ${angle}`) return;
    measured = `${facts} ${angle}`;
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    mention("screenAngle", angle);
    tell("resized", ...facts);
  }

  measure(mention);
  new ResizeObserver(() => measure(report)).observe(safeArea);
  addEventListener("resize", () => measure(report));
  screen.orientation?.addEventListener("change", () => measure(report));

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or the context never comes back
    report("graphics", false);
  });
  canvas.addEventListener("webglcontextrestored", () => report("graphics", true));
  document.addEventListener("fullscreenchange", () => report("ability", "fullScreen", !!document.fullscreenElement));

  obey({
    /** @param {number} shown */
    showMirror: (shown) => root.classList.toggle("plain", !!shown),
    /** @param {number} light */
    lightTheme: (light) => root.classList.toggle("light", !!light),
    /** @param {number} colour */
    background(colour) {
      root.style.background = cssColour(colour);
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", cssColour(colour));
    },
    /** @param {number} duration */
    fadeIn: (duration) => canvas.animate({ opacity: [0.3, 1] }, { duration, easing: "ease-out" }),
    toggleFullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
  });
}
