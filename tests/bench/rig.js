import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { args, executablePath } from "../browser/support/chromium.js";
import { Phone } from "../browser/support/phone.js";
import { probe } from "./probe.js";

export { sleep };

export const browser = await chromium.launch({ executablePath, args });

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}
export const median = (values) => quantile(values, 0.5);

export async function ready(phone) {
  await phone.page.waitForFunction(() => window.seen.tappable, null, { polling: 100 });
  await sleep(1200); // as a player would: start-up is measured apart
}

/** A fresh phone on this address. With no GPU, a higher pixel ratio would only measure the emulated one. */
export async function open(address, { width = 390, height = 844, scale = 1 } = {}) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    hasTouch: true,
    isMobile: true,
  });
  await page.addInitScript(probe);
  const phone = await Phone.on(page, { frozen: false });
  await phone.cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(address);
  await ready(phone);
  return phone;
}

/** Milliseconds that the page's main thread has computed for. */
export async function busy(phone) {
  const { metrics } = await phone.cdp.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

/** From each such event since the last call to the end of the frame that follows it. */
export async function takeFrames(phone, type) {
  const frames = await phone.page.evaluate("seen.frames.splice(0)");
  return frames.filter((frame) => frame.type === type).map((frame) => frame.ms);
}

/** Presses the halves in turn, at random moments within a frame. Returns the time to each one's frame. */
export async function presses(phone, count, first) {
  const halves = [await phone.centre(`Player ${first} clock`), await phone.centre(`Player ${3 - first} clock`)];
  await takeFrames(phone);
  for (let press = 0; press < count; press++) {
    await sleep(150 + Math.random() * 50);
    await phone.touch("touchStart", [halves[press % 2]]);
    await sleep(70);
    await phone.touch("touchEnd", []);
  }
  await sleep(100);
  return takeFrames(phone, "pointerdown");
}

/** Reloads with the processor four times slower, and returns the time to a tappable screen. */
export async function slowStart(phone) {
  const times = [];
  await phone.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let run = 0; run < 5; run++) {
    await phone.page.reload();
    await ready(phone);
    times.push(await phone.page.evaluate("seen.tappable"));
  }
  await phone.cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return median(times);
}
