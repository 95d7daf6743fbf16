// A player without scripts at a real window of any of the three engines.
// It has the `request`, `goto` and `url` of a Playwright page, so the same helpers set its games up.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { request } from "playwright-core";
import { startDisplay } from "./display.js";
import { startChromium } from "./engines/chromium.js";
import { startFirefox } from "./engines/firefox.js";
import { startWebKit } from "./engines/webkit.js";
import { until } from "./until.js";

const STARTERS = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
export const ENGINES = Object.keys(STARTERS);

/** Runs in the page. The middle of the match that a press would reach, if there is one. */
function placeOf(selector) {
  for (const element of document.querySelectorAll(selector)) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

/** Runs in the page. A browser drops presses until it has painted. WebKit's `timeOrigin` wobbles by a millisecond. */
function isPaintedSince(earlierOrigin) {
  return performance.timeOrigin - earlierOrigin > 5 && performance.getEntriesByName("first-contentful-paint").length > 0;
}

export class Window {
  #folder;
  #display;
  #browser;
  #url;
  /** Where the page lies on the screen. */
  #viewport;
  /** The origin that `goto` uses. Point it at a delay to slow the browser down. */
  origin;

  async open(engine, origin, screen) {
    this.origin = origin;
    this.request = await request.newContext({ baseURL: origin });
    this.#folder = await mkdtemp(join(tmpdir(), "sheepstack-window-"));
    this.#display = await startDisplay(this.#folder);
    this.#browser = await STARTERS[engine](this.#display.env);
    await this.#load("/play");
    await this.resize(screen);
  }

  async close() {
    await this.#browser?.stop();
    await this.#display?.stop();
    await this.request?.dispose();
    if (this.#folder) await rm(this.#folder, { recursive: true, maxRetries: 5 });
  }

  /** Sizes the page, not the window. Every engine has its toolbars on top. */
  async resize({ width, height }) {
    const toolbars = await this.evaluate(() => outerHeight - innerHeight);
    await this.#display.resize({ width, height: height + toolbars });
    await until(`a page of ${width}×${height}`, () => this.evaluate((w, h) => innerWidth === w && innerHeight === h, width, height));
    this.#viewport = { x: 0, y: toolbars, width, height };
  }

  /** Shows a page as the player who has been posting through `request`. It does not wait for the page to end. */
  async goto(path) {
    for (const { name, value } of (await this.request.storageState()).cookies) await this.#browser.addCookie({ name, value, path: "/" });
    await this.#load(path);
  }

  async #load(path) {
    const earlier = await this.evaluate(() => performance.timeOrigin);
    this.#url = new URL(path, this.origin).href;
    await this.#browser.navigate(this.#url);
    await until(path, () => this.evaluate(isPaintedSince, earlier));
  }

  url() {
    return this.#url;
  }

  /** The driver can run a function though the page can run none. Timers and events never reach it. */
  evaluate(look, ...args) {
    return this.#browser.execute(`(${look})(...${JSON.stringify(args)})`);
  }

  /** Waits until a press would reach a match, and returns the place to press. */
  find(selector) {
    return until(selector, () => this.evaluate(placeOf, selector));
  }

  /** Waits until no match is laid out. */
  loses(selector) {
    const isGone = (wanted) => [...document.querySelectorAll(wanted)].every((each) => each.offsetWidth === 0);
    return until(`${selector} to go`, () => this.evaluate(isGone, selector));
  }

  press(places, pace) {
    return this.#display.press(places.map(([x, y]) => [x, y + this.#viewport.y]), pace);
  }

  /** What the screen shows of each match, as a list of [red, green, blue]. */
  async pixels(selector) {
    const boxes = await this.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((each) => each.getBoundingClientRect().toJSON()), selector);
    const colourAt = await this.#display.capture();
    return boxes.map(({ x, y, width, height }) => {
      const rows = Array.from({ length: height }, (_, row) => this.#viewport.y + y + row);
      return rows.flatMap((row) => Array.from({ length: width }, (_, column) => colourAt(x + column, row)));
    });
  }

  async colourAt([x, y]) {
    return (await this.#display.capture())(x, y + this.#viewport.y);
  }

  photograph(path) {
    return this.#display.photograph(this.#viewport, path);
  }
}
