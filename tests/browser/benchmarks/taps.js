// Play without scripts over a slow network, in real windows: how many taps arrive, and how soon a pick shows.
// Arguments name the engines to try. Without any, it tries all.

import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../harness/binary.js";
import { startDelay } from "../harness/delay.js";
import { SCREENS } from "../harness/site.js";
import { recordedPicks } from "../harness/tiles.js";
import { TAPS, openFlatBoard } from "../harness/volley.js";
import { ENGINES, Window } from "../harness/window.js";

const ROUND_TRIP = 150;
const PACES = [120, 200, 350, 700];
const TIMED_PICKS = 11;
const SETTLING = 900;

/** Milliseconds from the pointer's release until the screen shows the lawn where the tile lay. */
async function timePick(window, place) {
  await window.press([place]);
  const start = performance.now();
  const samples = [];
  while (performance.now() - start < SETTLING) {
    samples.push({ colour: String(await window.colourAt(place)), millis: performance.now() - start });
    await sleep(4);
  }
  return samples.find(({ colour }) => colour === samples.at(-1).colour).millis;
}

async function medianPick(window, query) {
  const times = [];
  for (const place of (await openFlatBoard(window, query)).slice(0, TIMED_PICKS)) times.push(await timePick(window, place));
  return Math.round(times.sort((a, b) => a - b)[times.length >> 1]);
}

async function volley(window, pace) {
  await window.press(await openFlatBoard(window, "?view=live"), pace);
  await sleep(SETTLING);
  const picks = await recordedPicks(window);
  const reordered = picks.filter((id, index) => id < picks[index - 1]).length;
  return `${picks.length} of ${TAPS.length} arrived, ${reordered} out of order`;
}

const server = await startServer();
const delay = await startDelay(server.origin, ROUND_TRIP);
try {
  for (const engine of process.argv.length > 2 ? process.argv.slice(2) : ENGINES) {
    const window = new Window();
    try {
      await window.open(engine, server.origin, SCREENS[3]);
      window.origin = delay.origin;
      // The ordinary page comes first, since a live move is remembered.
      console.log(`${engine}: a pick shows after ${await medianPick(window, "")} ms on the ordinary page`);
      console.log(`${engine}: a pick shows after ${await medianPick(window, "?view=live")} ms on the live board`);
      for (const pace of PACES) console.log(`${engine}: a live tap every ${pace} ms: ${await volley(window, pace)}`);
    } finally {
      await window.close();
    }
  }
} finally {
  delay.stop();
  await server.stop();
}
