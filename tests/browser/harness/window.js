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
import { withoutKeepAlive } from "./forms.js";
import { until } from "./until.js";

const STARTERS = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
export const ENGINES = Object.keys(STARTERS);

/** Runs in the page. The box on the screen of each match that is laid out, in the live frame if there is one. */
function boxesOf(selector) {
  const frame = document.querySelector("#live");
  const inner = frame?.contentDocument ?? document;
  const top = frame?.getBoundingClientRect().top ?? 0;
  return [...inner.querySelectorAll(selector)].filter((element) => element.offsetWidth > 0).map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y: y + top, width, height, isInReach: element.contains(inner.elementFromPoint(x + width / 2, y + height / 2)) };
  });
}

/** Runs in the page. A browser drops presses until it has painted. WebKit's `timeOrigin` wobbles by a millisecond. */
function isPaintedSince(earlierOrigin) {
  const isPainted = performance.getEntriesByName("first-contentful-paint").length > 0;
  return performance.timeOrigin - earlierOrigin > 5 && (isPainted || document.querySelector("#live") !== null);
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
    this.request = withoutKeepAlive(await request.newContext({ baseURL: origin }));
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

  /** Runs `leave` in the page, and waits until another has loaded. */
  async goesOn(leave) {
    const earlier = await this.evaluate(() => performance.timeOrigin);
    await this.evaluate(leave);
    await until("another page", () => this.evaluate((time) => performance.timeOrigin - time > 5 && document.readyState === "complete", earlier));
  }

  url() {
    return this.#url;
  }

  /** The driver can run a function though the page can run none. Timers and events never reach it. */
  evaluate(look, ...args) {
    return this.#browser.execute(`(${look})(...${JSON.stringify(args)})`);
  }

  boxes(selector) {
    return this.evaluate(boxesOf, selector);
  }

  /** Waits until a press would reach a match, and returns the place to press. */
  async find(selector) {
    const { x, y, width, height } = await until(selector, async () => (await this.boxes(selector)).find((box) => box.isInReach));
    return [x + width / 2, y + height / 2];
  }

  /** Waits until no match is laid out. A streamed tile is laid out until the server has retired it. */
  loses(selector) {
    return until(`${selector} to go`, async () => (await this.boxes(selector)).length === 0);
  }

  press(places, pace) {
    return this.#display.press(places.map(([x, y]) => [x, y + this.#viewport.y]), pace);
  }

  /** What the screen shows of each match, as a list of [red, green, blue]. */
  async pixels(selector) {
    const boxes = await this.boxes(selector);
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
