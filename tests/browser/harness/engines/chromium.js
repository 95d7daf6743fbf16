// Chromium, driven by Playwright, which switches its background requests off.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM_BIN ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return found ?? assert.fail("No Chromium is on PATH. Install it, or set CHROMIUM_BIN.");
}

// A few requests escape Playwright's switches. Without names they have nowhere to go.
const ARGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export const launchChromium = (options) => chromium.launch({ executablePath: findChromium(), args: ARGS, ...options });

/** A real window without scripts. */
export async function startChromium(env) {
  const browser = await launchChromium({ headless: false, env });
  const page = await browser.newPage({ viewport: null, javaScriptEnabled: false });
  return {
    navigate: (url) => page.goto(url, { waitUntil: "commit" }),
    execute: (script) => page.evaluate(script),
    addCookie: ({ name, value }) => page.context().addCookies([{ name, value, url: page.url() }]),
    stop: () => browser.close(),
  };
}
