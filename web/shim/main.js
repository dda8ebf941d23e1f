import { serveAudio } from "./audio.js";
import { connect, mention, report } from "./bridge.js";
import { watchDevice } from "./device.js";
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
  serveStorage(); // first, so that the database opens while the module compiles
  await connect();
  mention("started", !document.hidden, new URL(".", location.href).href);
  serveTime();
  serveMirror();
  serveScreen();
  serveAudio();
  serveWakeLock();
  serveSharing();
  serveHistory();
  serveOffline();
  watchDevice();
  watchInput();
  report("woke");
}

start().catch((error) => {
  document.getElementById(globalThis.WebAssembly ? "not-loaded" : "no-webassembly")?.removeAttribute("hidden");
  console.error(error);
});
