import { mention, obey, report } from "./bridge.js";

/**
 * @param {string} ability
 * @param {string} query
 */
function watchMedia(ability, query) {
  const media = matchMedia(query);
  mention("ability", ability, media.matches);
  media.addEventListener("change", () => report("ability", ability, media.matches));
}

export async function watchBattery() {
  const battery = await navigator.getBattery?.();
  if (!battery) return;
  const tell = () => {
    mention("battery", battery.level);
    report("ability", "charging", battery.charging);
  };
  battery.addEventListener("levelchange", tell);
  battery.addEventListener("chargingchange", tell);
  tell();
}

export function watchDevice() {
  mention("timeZone", new Date().getTimezoneOffset());
  mention("ability", "secure", isSecureContext);
  mention("ability", "canFullScreen", !!document.fullscreenEnabled);
  watchMedia("hasKeyboard", "(hover: hover) and (pointer: fine)");
  watchMedia("reducedMotion", "(prefers-reduced-motion: reduce)");
  watchMedia("installed", "(display-mode: standalone)");

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // the browser's own banner would cover a half
    obey({ install: () => event.prompt().finally(() => report("ability", "canInstall", false)) });
    report("ability", "canInstall", true);
  });
}
