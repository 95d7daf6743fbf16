// Holding a page's animations still. The guards against stray taps are animations, and a busy machine cannot race them.

import { screenOf } from "./frame.js";

/** Stops time, on later pages too. Returns a function that moves the game's on by some milliseconds. */
export async function stopClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return (millis) =>
    screenOf(page).evaluate((step) => {
      for (const animation of document.getAnimations()) animation.currentTime += step;
    }, millis);
}
