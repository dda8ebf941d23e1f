// Text under keys, in IndexedDB.
import { openDB } from "idb";

/** @import { Batch } from "./journal.js" */

const STORE = "text";
const LAST_BATCH = "last-batch";

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

export async function open() {
  connection ??= openDB("flagfall", undefined, { upgrade: (database) => database.createObjectStore(STORE) });
  return await connection;
}

/**
 * Safari drops connections in the background, so a failure earns one more try on a new one.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  try {
    return await work(await open());
  } catch {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    return work(await open());
  }
}

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @param {string} prefix */
export function read(prefix) {
  return withDatabase(async (database) => {
    const { store } = database.transaction(STORE);
    const [keys, values, last] = await Promise.all([
      store.getAllKeys(under(prefix)),
      store.getAll(under(prefix)),
      store.get(LAST_BATCH),
    ]);
    return { entries: new Map(keys.map((key, index) => [String(key), values[index]])), confirmed: Number(last) || 0 };
  });
}

/**
 * Resolves when the batches are on disk.
 * @param {Batch[]} batches
 */
export function write(batches) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const { store } = transaction;
    /** @type {Promise<unknown>[]} */
    const requests = [transaction.done];
    try {
      for (const { number, writes } of batches) {
        for (const [key, value] of writes)
          requests.push(value === null ? store.delete(under(key)) : store.put(value, key));
        requests.push(store.put(number, LAST_BATCH));
      }
      transaction.commit(); // without waiting for this page, which may be busy or closing
    } catch {
      transaction.abort();
    }
    await Promise.all(requests);
  });
}
