// A synchronous copy, in localStorage, of the saves that IndexedDB has not yet confirmed.
// It is only a second line of defence, so a browser that refuses it is not an error.

/** @typedef {[key: string, value: string | null]} Write a null removes every key that begins with `key` */
/** @typedef {{ number: number, writes: Write[] }} Batch */

const PREFIX = "flagfall/unconfirmed/";

/** @param {Batch} batch */
export function note({ number, writes }) {
  try {
    localStorage.setItem(PREFIX + number, JSON.stringify(writes));
  } catch {}
}

/** @param {(number: number) => boolean} isSpent */
export function forget(isSpent) {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && isSpent(Number(key.slice(PREFIX.length)))) localStorage.removeItem(key);
    }
  } catch {}
}

/**
 * The batches that follow `confirmed` without a gap. Earlier ones can linger, as localStorage is written lazily.
 * @param {number} confirmed
 */
export function unconfirmed(confirmed) {
  /** @type {Batch[]} */
  const batches = [];
  try {
    for (let number = confirmed + 1; ; number++) {
      /** @type {Write[] | null} */
      const writes = JSON.parse(localStorage.getItem(PREFIX + number) ?? "null");
      if (!writes?.every(([key]) => typeof key === "string")) break;
      batches.push({ number, writes });
    }
  } catch {}
  return batches;
}
