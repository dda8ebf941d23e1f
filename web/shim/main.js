import { serveAudio } from "./audio.js";
import { connect, report } from "./bridge.js";
import { watchBattery, watchDevice } from "./device.js";
import { serveHistory } from "./history.js";
import { watchInput } from "./input.js";
import { serveMirror } from "./mirror.js";
import { serveOffline } from "./offline.js";
import { serveScreen } from "./screen.js";
import { serveSharing } from "./sharing.js";
import { serveStorage } from "./storage.js";
import { serveTime } from "./time.js";
import { serveWakeLock } from "./wake-lock.js";

async function start() {
  const loaded = serveStorage(); // first, so that the database opens while the module compiles
  await connect();
  report("started", !document.hidden, new URL(".", location.href).href);
  serveTime();
  serveMirror();
  serveScreen();
  serveAudio();
  serveWakeLock();
  serveSharing();
  serveHistory();
  watchDevice();
  watchInput();
  // These can wait until the face is up.
  await loaded;
  serveOffline();
  watchBattery().catch(() => {}); // a page's policy may forbid it
}

start().catch((error) => {
  document.getElementById(globalThis.WebAssembly ? "not-loaded" : "no-webassembly")?.removeAttribute("hidden");
  console.error(error);
});
