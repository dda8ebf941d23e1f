import { obey, report } from "./bridge.js";

async function register() {
  const workers = navigator.serviceWorker;
  let controlled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controlled) report("ability", "updateActive", true);
    controlled = true;
  });
  workers.ready.then(() => report("ability", "readyOffline", true));

  const registration = await workers.register("service-worker.js");
  const tellIfWaiting = () => registration.waiting && registration.active && report("ability", "updateWaiting", true);
  const watchInstall = () => registration.installing?.addEventListener("statechange", tellIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  tellIfWaiting();
  // An installed app may stay open for weeks, and browsers look for a new version only on a navigation.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  obey({ activateUpdate: () => registration.waiting?.postMessage("activate") });
}

export function serveOffline() {
  obey({ reload: () => location.reload() });
  register().catch(() => {}); // Help then says that the app is not ready offline
}
