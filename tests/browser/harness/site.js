// A server and a Chromium, and visitors who each have their own cookies.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { startServer } from "./binary.js";
import { launchChromium } from "./engines/chromium.js";
import { withoutKeepAlive } from "./forms.js";
import { PATIENCE } from "./until.js";

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
export const PHONE = { viewport: SCREENS[1], hasTouch: true, isMobile: true };
export const SCRIPTS_OFF = { javaScriptEnabled: false };
/** A visitor without scripts who has chosen plain pages over the live frame. */
export const PLAIN = { ...SCRIPTS_OFF, cookies: { board: "page" } };
export const SCRIPT_SETTINGS = Object.entries({ "scripts off": SCRIPTS_OFF, "scripts on": {} });

export class Site {
  server;
  #browser;
  /** Console errors, which include CSP violations, uncaught exceptions, and requests to other hosts. */
  #faults = [];

  /** A site for the calling test file. Each of its tests also fails on any fault that it did not expect. */
  static forTests() {
    const site = new Site();
    before(() => site.start());
    afterEach(async () => {
      const faults = site.#faults.slice();
      await Promise.all(site.#browser.contexts().map((context) => context.close()));
      site.#faults = [];
      assert.deepEqual(faults, []);
    });
    after(() => site.stop());
    return site;
  }

  async start(flags) {
    this.server = await startServer(flags);
    this.#browser = await launchChromium();
  }

  async stop() {
    await this.#browser?.close();
    await this.server?.stop();
  }

  /** A blank page. Options are those of a Playwright context, cookies, and a pattern for the console errors to allow. */
  async visitor({ expectedErrors, baseURL = this.server.origin, cookies = {}, ...options } = {}) {
    const context = await this.#browser.newContext({ baseURL, viewport: SCREENS[3], locale: "en", ...options });
    context.setDefaultTimeout(PATIENCE);
    withoutKeepAlive(context.request);
    await context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, url: baseURL })));
    context.on("console", (message) => {
      if (message.type() === "error" && !expectedErrors?.test(message.text())) this.#faults.push(message.text());
    });
    context.on("weberror", (thrown) => this.#faults.push(thrown.error().stack));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) this.#faults.push(`A request to ${request.url()}`);
    });
    return context.newPage();
  }
}
