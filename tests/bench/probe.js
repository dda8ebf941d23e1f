/** Runs in the page before the app, and counts what the benchmarks read. */
export function probe() {
  const seen = { frames: [], draws: 0, wakeUps: 0 };
  window.seen = seen;

  // A message posted from an animation frame is handled once that frame has been rendered.
  const afterFrame = (then) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => then(performance.now());
      channel.port2.postMessage(0);
    });
  for (const type of ["pointerdown", "pointerup", "input"]) {
    addEventListener(
      type,
      ({ timeStamp }) => afterFrame((end) => seen.frames.push({ type, ms: end - timeStamp })),
      true,
    );
  }

  const start = new MutationObserver(() => {
    if (!document.querySelector("button")) return;
    start.disconnect();
    afterFrame((end) => Object.assign(seen, { tappable: end }));
  });
  start.observe(document, { childList: true, subtree: true });

  for (const name of ["setTimeout", "setInterval"]) {
    const set = window[name];
    window[name] = (callback, ms) => set(() => callback(seen.wakeUps++), ms);
  }
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    seen.draws++;
    clear.call(this, mask);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...details) => {
    const result = await instantiateStreaming(...details);
    const memory = Object.values(result.instance.exports).find((item) => item instanceof WebAssembly.Memory);
    window.megabytes = () => memory.buffer.byteLength / 2 ** 20;
    return result;
  };
}

/** Runs in the page: stores a paused game of so many moves, and so many past games, in the format of docs/storage.md. */
export async function storeGames([moves, pastGames]) {
  const control = "40/90+30, 30+30 fide";
  const linesOf = (count, began) => {
    const lines = [`flagfall 1 ${began} 0 0 0 ${control}\n`, `${began} press 2\n`];
    let at = began;
    for (let press = 0; press < 2 * count; press++) {
      at += 2000 + ((press * 7919) % 55_000);
      lines.push(`${at} press ${1 + (press % 2)}\n`);
    }
    return { lines: [...lines, `${at} pause\n`], at };
  };
  const entries = { "now/format": "flagfall 1\n", "now/past": "" };
  for (let game = 1; game <= pastGames; game++) {
    const began = 1.7e12 - game * 1e7;
    entries["now/past"] += `game ${began} 60 0 ${control}\n`;
    entries[`past/${began}/`] = linesOf(60, began).lines.join("");
  }
  const { lines, at } = linesOf(moves, 1.7e12);
  entries["now/seen"] = `${at} ${Date.now()} ${at} ${lines.length - 1} 1 0 0\n`;
  for (let page = 0; lines.length > 0; page++) {
    entries[`now/game/${String(page).padStart(7, "0")}`] = lines.splice(0, page === 0 ? 1 : 32).join("");
  }
  const opening = indexedDB.open("flagfall");
  await new Promise((done) => opening.addEventListener("success", done));
  const store = opening.result.transaction("text", "readwrite").objectStore("text");
  store.clear();
  for (const [key, value] of Object.entries(entries)) store.put(value, key);
  await new Promise((done) => store.transaction.addEventListener("complete", done));
}
