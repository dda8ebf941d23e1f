// One tab at a time owns the storage, by holding a Web Lock for as long as it lives.

// On a reload, the page before this one may take a moment to let go.
const PATIENCE_MS = 500;

/**
 * @param {boolean} steal
 * @param {() => void} onLost
 * @returns {Promise<boolean>} whether this tab is now the owner
 */
export function claim(steal, onLost) {
  return new Promise((settle) => {
    let held = false;
    const hold = () => {
      held = true;
      settle(true);
      return new Promise(() => {});
    };
    // Plain http has no locks, and so no way to tell that there is another tab.
    if (!navigator.locks) return settle(true);
    navigator.locks
      .request("flagfall", steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch((error) => (held ? onLost() : settle(error.name === "SecurityError")));
  });
}
