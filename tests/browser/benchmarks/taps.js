// Play without scripts over a slow network, in real windows: how soon a pick shows, how many taps are kept, and how much
// longer a puzzle takes. Arguments name the engines to try. Without any, it tries all.

import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../harness/binary.js";
import { startDelay } from "../harness/delay.js";
import { SCREENS } from "../harness/site.js";
import { openGame, recordedPicks, tileButton } from "../harness/tiles.js";
import { TAPS, openFlatBoard } from "../harness/volley.js";
import { ENGINES, Window } from "../harness/window.js";

const ROUND_TRIP = 600;
const TIMED_PICKS = 11;
const WATCHED_FOR = 400;
const VOLLEY_PACE = 200;
const PUZZLE_PACE = 250;

/** Milliseconds from the pointer's release until the screen shows the lawn where the tile lay. */
async function timePick(window, place) {
  await window.press([place]);
  const start = performance.now();
  const samples = [];
  while (performance.now() - start < WATCHED_FOR) {
    samples.push({ colour: await window.colourAt(place), millis: performance.now() - start });
    await sleep(4);
  }
  const isLawn = ([red, green, blue]) => green > red + 20 && green > blue + 60;
  return samples.find(({ colour }) => isLawn(colour))?.millis ?? Infinity;
}

async function medianPick(window) {
  const times = [];
  for (const place of (await openFlatBoard(window)).slice(0, TIMED_PICKS)) times.push(await timePick(window, place));
  return Math.round(times.sort((a, b) => a - b)[times.length >> 1]);
}

async function volley(window) {
  await window.press(await openFlatBoard(window), VOLLEY_PACE);
  await sleep(ROUND_TRIP * 2);
  const picks = await recordedPicks(window);
  const reordered = picks.filter((id, index) => id < picks[index - 1]).length;
  return `${picks.length} of ${TAPS.length} kept, ${reordered} out of order`;
}

/** Milliseconds from the first tap to the win's dialog. Each tap waits for its turn, and until its tile can be pressed. */
async function timePuzzle(window) {
  const solution = await openGame(window, { mode: "puzzle", seed: 1 });
  const start = performance.now();
  for (const id of solution) {
    const turn = sleep(PUZZLE_PACE);
    await window.press([await window.find(tileButton(id))]);
    await turn;
  }
  await window.find(".dialog.won");
  return Math.round(performance.now() - start);
}

const server = await startServer();
const delay = await startDelay(server.origin, ROUND_TRIP);
try {
  for (const engine of process.argv.length > 2 ? process.argv.slice(2) : ENGINES) {
    const window = new Window();
    try {
      await window.open(engine, server.origin, SCREENS[2]);
      const near = await timePuzzle(window);
      window.origin = delay.origin;
      const far = await timePuzzle(window);
      console.log(`${engine}: a puzzle takes ${far} ms, and ${near} ms with no delay: ${(far / near).toFixed(2)}×`);
      console.log(`${engine}: a pick shows after ${await medianPick(window)} ms`);
      console.log(`${engine}: a tap every ${VOLLEY_PACE} ms: ${await volley(window)}`);
    } finally {
      await window.close();
    }
  }
} finally {
  delay.stop();
  await server.stop();
}
