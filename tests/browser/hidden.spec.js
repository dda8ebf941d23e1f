// Driven by Puppeteer, because Playwright keeps every page visible.
import puppeteer from "puppeteer-core";
import { args, executablePath } from "./support/chromium.js";
import { test as base, expect } from "./support/fixtures.js";

const test = base.extend({
  /** Opens a control in a tab that can really be hidden, after running a script in it. */
  openTab: async ({ site }, use) => {
    const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const defaultViewport = { width: 390, height: 844, hasTouch: true, isMobile: true };
    const browser = await puppeteer.launch({ executablePath, args: [...args, ...sandbox], defaultViewport });
    await use(async (control, ...script) => {
      const page = await browser.newPage();
      const cdp = await page.createCDPSession();
      await cdp.send("Browser.setPermission", { permission: { name: "screen-wake-lock" }, setting: "granted" });
      await page.evaluateOnNewDocument(...script);
      await page.goto(site.link(control));
      const sees = (expression) => expect.poll(() => page.evaluate(expression));
      return {
        page,
        cdp,
        sees,
        text: (name) => sees(`document.querySelector('[aria-label="${name}"]')?.textContent`),
        async tap(...names) {
          for (const name of names) {
            await (await page.waitForSelector(`[aria-label="${name}"]`)).tap();
            await new Promise((done) => setTimeout(done, 350));
          }
        },
        async hide(meanwhile) {
          await browser.newPage();
          await sees("document.hidden").toBe(true);
          await meanwhile();
          await page.bringToFront();
          await sees("document.hidden").toBe(false);
        },
      };
    });
    await browser.close();
  },
});

/** Runs in the page: counts the real locks that are held, and can refuse as WebKit does outside a gesture. */
function watchWakeLock(needsGesture) {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  const locks = [];
  window.locksHeld = () => locks.filter((lock) => !lock.released).length;
  navigator.wakeLock.request = async (type) => {
    if (needsGesture && window.event?.type !== "pointerup") throw new DOMException("no gesture", "NotAllowedError");
    locks.push(await request(type));
    return locks.at(-1);
  };
}

/** Runs in the page: lets the wall clock run ahead of the monotonic one, as it does in a sleep. */
function skewWallClock() {
  const { now } = Date;
  window.skew = 0;
  Date.now = () => now() + window.skew;
}

test("the screen is kept awake while a game is on, and again after being hidden", async ({ openTab }) => {
  const tab = await openTab("5", watchWakeLock, false);
  const held = () => tab.sees("locksHeld()");
  await tab.text("Game status").toBe("Ready");
  await held().toBe(0);
  await tab.tap("Player 1 clock");
  await held().toBe(1);
  await tab.hide(() => held().toBe(0));
  await held().toBe(1);
  await tab.tap("Pause");
  await held().toBe(1);
  await tab.tap("New game", "Discard game");
  await held().toBe(0);
});

test("a wake lock that needs a gesture is had when the finger lifts", async ({ openTab }) => {
  const tab = await openTab("5", watchWakeLock, true);
  await tab.text("Game status").toBe("Ready");
  await tab.page.touchscreen.touchStart(200, 700);
  await tab.sees("document.body.textContent").toContain("Screen may sleep");
  await tab.page.touchscreen.touchEnd();
  await tab.sees("locksHeld()").toBe(1);
  await tab.sees("document.body.textContent").not.toContain("Screen may sleep");
});

test("a sleep while hidden is charged, and a change of the system time in view is not", async ({ openTab }) => {
  const tab = await openTab("90", skewWallClock);
  await tab.tap("Player 2 clock");
  await tab.page.evaluate("skew += 3_600_000");
  await tab.text("Player 1 time").toMatch(/^1:29:5[0-7]$/);
  await tab.hide(() => tab.page.evaluate("skew += 600_000"));
  await tab.text("Player 1 time").toMatch(/^1:19:[3-5]\d$/);
  await tab.sees("document.body.textContent").toMatch(/Away for 10:0\d/);
});

test("a flag that falls while the page is hidden and frozen is there on the return", async ({ openTab }) => {
  const tab = await openTab("2s", () =>
    document.addEventListener("freeze", () => Object.assign(window, { froze: true })),
  );
  await tab.tap("Player 2 clock");
  await tab.hide(async () => {
    await tab.cdp.send("Page.setWebLifecycleState", { state: "frozen" });
    await new Promise((done) => setTimeout(done, 4500));
    await tab.cdp.send("Page.setWebLifecycleState", { state: "active" });
  });
  await tab.sees("window.froze").toBe(true);
  await tab.text("Game status").toBe("Player 1 ran out of time");
  await tab.tap("Treat as a pause");
  await tab.text("Game status").toBe("Paused");
});
