// Whether a live board slows down as replaced pieces pile up in it: Chromium's main-thread time for a move on a meadow.

import { setTimeout as sleep } from "node:timers/promises";
import { SCRIPTS_OFF, Site } from "../harness/site.js";
import { MEADOW, centreOf, openGame, pick, tile } from "../harness/tiles.js";

const MARKS = [10, 150, 300];
/** Moves on either side of a mark that count towards it. */
const SPREAD = 7;
/** Long enough for a move's animations to end. */
const SETTLING = 700;

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const site = new Site();
try {
  await site.start();
  const page = await site.visitor(SCRIPTS_OFF);
  const solution = await openGame(page, MEADOW);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMillis = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;

  async function timePick(id) {
    await tile(page, id).click({ trial: true });
    const place = await centreOf(tile(page, id));
    const before = await busyMillis();
    await page.mouse.click(...place);
    await sleep(SETTLING);
    return (await busyMillis()) - before;
  }

  const times = new Map(MARKS.map((mark) => [mark, []]));
  for (const [index, id] of solution.slice(0, MARKS.at(-1) + SPREAD).entries()) {
    const mark = MARKS.find((each) => Math.abs(index + 1 - each) <= SPREAD);
    if (mark) times.get(mark).push(await timePick(id));
    else await pick(page, id);
  }
  const first = median(times.get(MARKS[0]));
  for (const [mark, millis] of times) console.log(`move ${mark}: ${median(millis).toFixed(1)} ms, ${(median(millis) / first).toFixed(2)}×`);
} finally {
  await site.stop();
}
