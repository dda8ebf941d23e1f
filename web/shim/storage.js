import { mention, obey, report } from "./bridge.js";
import * as database from "./database.js";
import * as journal from "./journal.js";
import { claim } from "./ownership.js";

/** @import { Batch, Write } from "./journal.js" */

// Safari has been known never to answer a request to open a database.
const PATIENCE_MS = 5000;

/** @type {Batch[]} */
let pending = [];
let lastNumber = 0;
let flushing = false;
let kept = true;

async function flush() {
  if (flushing || !pending.length) return;
  flushing = true;
  const batches = [...pending];
  const last = batches[batches.length - 1].number;
  const written = await database.write(batches).then(
    () => true,
    () => false,
  );
  flushing = false;
  if (written) {
    pending = pending.filter(({ number }) => number > last);
    journal.forget((number) => number <= last);
    flush();
  }
  if (written === kept) return;
  kept = written;
  report("saveEnded", kept);
}

/**
 * What is stored, as it will be once every batch is confirmed.
 * @param {string} prefix
 * @param {boolean} adopt whether this tab takes on the unconfirmed batches of the one before it
 */
async function read(prefix, adopt) {
  const unsent = [...pending];
  const { entries, confirmed } = await database.read(prefix);
  const inherited = journal.unconfirmed(confirmed);
  if (adopt) {
    pending = inherited;
    lastNumber = confirmed + inherited.length;
    journal.forget((number) => !(number > confirmed && number <= lastNumber));
  }
  for (const [key, value] of [...inherited, ...unsent].flatMap(({ writes }) => writes)) {
    if (value === null) for (const old of entries.keys()) old.startsWith(key) && entries.delete(old);
    else if (key.startsWith(prefix)) entries.set(key, value);
  }
  return entries;
}

/** @returns {Promise<void>} settled once the first load has been reported */
export function serveStorage() {
  const lose = () => {
    pending = [];
    report("displaced");
  };
  let ownership = claim(false, lose);
  /** @type {string | undefined} */
  let firstPrefix;
  /** @type {Write[]} */
  let writes = [];
  database.open().catch(() => {}); // the first read reports it

  let onLoaded = () => {};

  /** @param {string} prefix */
  async function load(prefix) {
    firstPrefix ??= prefix;
    const owned = await ownership;
    /** @type {Map<string, unknown> | undefined} */
    const entries = await new Promise((settle) => {
      AbortSignal.timeout(PATIENCE_MS).addEventListener("abort", () => settle(undefined));
      read(prefix, owned && prefix === firstPrefix).then(settle, () => settle(undefined));
    });
    for (const key of [...(entries?.keys() ?? [])].sort()) mention("stored", key, String(entries?.get(key)));
    report("loaded", prefix, !!entries, owned);
    onLoaded();
    flush();
  }

  obey({
    load,
    takeOver() {
      ownership = claim(true, lose);
      load(firstPrefix ?? "");
    },
    /** @type {(key: string, value: string) => void} */
    put: (key, value) => writes.push([key, value]),
    /** @param {string} prefix */
    remove: (prefix) => writes.push([prefix, null]),
    commit() {
      const batch = { number: ++lastNumber, writes };
      writes = [];
      pending.push(batch);
      journal.note(batch);
      flush();
    },
  });
  return new Promise((settle) => {
    onLoaded = settle;
  });
}
