// The one door between the shim and C++: facts go in (web/facts.cpp), and orders come out.
import load from "flagfall-core";
import wasm from "flagfall-wasm";

/** @import { Core, Value } from "flagfall-core" */

/** @type {Core} */
let core;

/** @type {Record<string, (...values: never[]) => unknown>} */
const handlers = {};

export async function connect() {
  core = await load({ locateFile: () => wasm, orders: [] });
}

/** @param {typeof handlers} more what to do for each order */
export function obey(more) {
  Object.assign(handlers, more);
}

/**
 * Tells C++ a fact, and leaves its response to the next `report`.
 * @param {string} fact
 * @param {Value[]} values
 */
export function mention(fact, ...values) {
  const numbers = values.map((value) => (typeof value === "string" ? core.stringToNewUTF8(value) : Number(value)));
  const answer = core[`_${fact}`](...numbers);
  for (const [index, value] of values.entries()) if (typeof value === "string") core._free(numbers[index]);
  return answer;
}

/**
 * Tells C++ a fact and carries out its orders.
 * @param {string} fact
 * @param {Value[]} values
 */
export function report(fact, ...values) {
  const answer = mention(fact, ...values);
  core._respond();
  for (const [name, ...details] of core.orders.splice(0)) {
    try {
      handlers[name](.../** @type {never[]} */ (details));
    } catch (error) {
      // One failing service must not keep the others from saving the game.
      reportError(error);
    }
  }
  return answer;
}
