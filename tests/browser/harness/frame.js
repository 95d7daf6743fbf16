// Without scripts, a game in play is shown in a frame that covers its page.

import { until } from "./until.js";

/** Where the game is on show now: the live frame if it has arrived, or else the page. */
export const screenOf = (page) => page.frames().find((frame) => frame.url().includes("/live/")) ?? page;

/** Runs in the page. A stream that flows withdraws its offer of the plain page. A browser drops presses until it has painted. */
function isShown() {
  const frame = document.querySelector("#live");
  // Otherwise a test could take this page's load for the next one's.
  if (!frame) return document.readyState === "complete" && document.querySelector(".screen") !== null;
  const { document: inner, performance: timing } = frame.contentWindow;
  // WebKit may paint an unfinished frame and never report it. So may Chromium, if the frame opens on a dialog.
  const mayNotReport = navigator.vendor.startsWith("Apple") || inner.querySelector(".dialog") !== null;
  const isPainted = mayNotReport || timing.getEntriesByName("first-contentful-paint").length > 0;
  return isPainted && inner.querySelector("[name=stalled]:not(:checked)") !== null;
}

/** Waits until a page or a `Window` shows its game. */
export const gameShows = (page) => until("the game", () => page.evaluate(isShown));

export async function show(page, path) {
  await page.goto(path, { waitUntil: "domcontentloaded" });
  await gameShows(page);
}
