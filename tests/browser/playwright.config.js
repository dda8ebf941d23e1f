import { defineConfig } from "@playwright/test";
import { args, executablePath } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../build/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1, // WebGL runs on the CPU where there is no GPU, and tests on the real clock must not compete with it
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath, args },
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    timezoneId: "UTC",
    contextOptions: { reducedMotion: "reduce" },
  },
});
