import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { args, executablePath } from "./chromium.js";
import { Phone } from "./phone.js";

/** Chromium with its own flags and a profile on disk, in a process group that can be killed. */
export class RealBrowser {
  constructor(profile) {
    this.profile = profile;
  }

  async start(...flags) {
    const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const own = ["--headless", "--no-first-run", "--remote-debugging-port=0", `--user-data-dir=${this.profile}`];
    this.process = spawn(executablePath, [...args, ...own, ...sandbox, ...flags, "about:blank"], {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const address = await new Promise((found) => {
      this.process.stderr.on("data", (text) => {
        const match = /ws:\S+/.exec(text);
        if (match) found(match[0]);
      });
    });
    this.browser = await chromium.connectOverCDP(address);
    [this.context] = this.browser.contexts();
    return this;
  }

  async phone(options = { frozen: false }) {
    const phone = await Phone.on(await this.context.newPage(), options);
    await phone.cdp.send("Emulation.setDeviceMetricsOverride", {
      width: 390,
      height: 844,
      deviceScaleFactor: 1,
      mobile: true,
    });
    await phone.cdp.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
    return phone;
  }

  async kill() {
    if (!this.process) return;
    process.kill(-this.process.pid, "SIGKILL");
    await once(this.process, "exit");
    this.process = undefined;
  }
}
