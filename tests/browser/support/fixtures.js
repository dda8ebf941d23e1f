import { test as base, expect } from "@playwright/test";
import { Phone } from "./phone.js";
import { RealBrowser } from "./real-browser.js";
import { serve } from "./site.js";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  /** Opens the app on a control. Any error in the page fails the test. */
  open: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (control, options) => (await Phone.on(page, options)).open(site.link(control)));
    expect(errors).toEqual([]);
  },

  /** Opens an address on a second phone, with storage of its own. */
  another: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(async (address) => (await Phone.on(page)).open(address));
    await page.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  realBrowser: async ({}, use, { outputDir }) => {
    const browser = new RealBrowser(`${outputDir}/profile`);
    await use(browser);
    await browser.kill();
  },
});
