// Tile games: starting them, playing them to a position, and reading the page.

import { solutionOf } from "./binary.js";
import { post } from "./forms.js";
import { screenOf, show } from "./frame.js";
import { until } from "./until.js";

export const SCATTER = { mode: "scatter", seed: 1 };
export const MEADOW = { mode: "meadow", seed: 1 };
export const PYRAMID = { mode: "pyramid", seed: 1 };
export const CLASSIC = { mode: "classic", seed: 1 };

export const tileButton = (id) => `button[name=tile][value="${id}"]`;

// The live board keeps what it has replaced, hidden.
export const tile = (page, id) => screenOf(page).locator(`${tileButton(id)}:visible`);
export const prop = (page, name) => screenOf(page).locator(`.props [value=${name}]:visible`);
export const shown = (page, selector) => screenOf(page).locator(`${selector}:visible`);
/** Counts only what the server has put there. */
export const barHolds = (page, count) => until(`${count} in the bar`, async () => (await shown(page, "#bar li").count()) === count);
/** The tiles in the bar that await the server's answer. */
export const pending = (page) => shown(page, ":is(.game, form.pick) > b");
export const tileGoes = (page, id) => tile(page, id).waitFor({ state: "detached" });

export async function pick(page, id) {
  await tile(page, id).click();
  await tileGoes(page, id);
  await pending(page).first().waitFor({ state: "detached" });
}

/** Starts a seeded game and makes the first `picks` of its winning order. Returns its address and the rest of the order. */
export async function startGame(page, deal, picks = 0) {
  const game = await post(page, "/games", deal);
  const solution = solutionOf(deal);
  for (const id of solution.splice(0, picks)) await post(page, `${game}/moves`, { tile: id });
  return { game, solution };
}

/** Starts a game as `startGame` does, and shows it. Returns the rest of the order. */
export async function openGame(page, deal, picks = 0) {
  const { game, solution } = await startGame(page, deal, picks);
  await show(page, game);
  return solution;
}

/** Picks until nothing can be picked, each time the free tile whose kind `prefer` ranks first by its count in the bar. */
async function playOut(page, game, prefer) {
  for (;;) {
    const html = await (await page.request.get(game)).text();
    const bar = [...html.matchAll(/<li[^>]* data-kind="(\d+)"/g)].map(([, kind]) => kind);
    const free = [...html.matchAll(/name="tile" value="(\d+)"[^>]* data-kind="(\d+)"/g)];
    if (free.length === 0) return game;
    const choices = free.map(([, id, kind]) => ({ id, held: bar.filter((held) => held === kind).length }));
    await post(page, `${game}/moves`, { tile: choices.sort((a, b) => prefer(a.held, b.held))[0].id });
  }
}

export const fillBar = (page, game) => playOut(page, game, (a, b) => a - b);

/** Enough for a warm-up or a first level, which have too few kinds to fill the bar. */
export const winGreedily = (page, game) => playOut(page, game, (a, b) => b - a);

export async function startRankedDaily(page) {
  await winGreedily(page, await post(page, "/games", { mode: "daily" }));
  return post(page, "/games", { mode: "daily" });
}

/** Shows the custom page with its form for a level file unfolded. */
export async function openLevelForm(page) {
  await page.goto("/play/custom");
  await page.locator("details:has(form[action='/levels']) > summary").click();
}

/** Shows the verdict on a board file. */
export async function uploadBoard(page, board) {
  await openLevelForm(page);
  await page.locator("[name=text]").fill(JSON.stringify(board));
  await page.locator("form[action='/levels'] button").click();
  await page.waitForURL("/levels");
}

/** Starts a game on a board file, and returns its address. */
export async function startBoard(page, board) {
  const verdict = await page.request.post("/levels", { multipart: { text: JSON.stringify(board) } });
  return post(page, "/games", { mode: "shared", code: (await verdict.text()).match(/name="code" value="([^"]+)"/)[1] });
}

/** A board of triples side by side. No tile covers another, and picking them in the order of their ids wins. */
export function flatBoard(triples) {
  const tiles = Array.from({ length: triples * 3 }, (_, id) => ({ x: (id % 8) * 8, y: Math.floor(id / 8) * 8, kind: Math.floor(id / 3) }));
  return { slots: 7, match: 3, tile_size: 8, tiles };
}

/** Gives up the game on show, and returns its picks as the server recorded them. */
export async function recordedPicks(page) {
  const game = new URL(page.url()).pathname;
  await post(page, `${game}/moves`, { resign: 1 });
  const html = await (await page.request.get(game)).text();
  const replay = await page.request.get(`${html.match(/id="replay-link" href="([^"]+)"/)[1]}.json`);
  return (await replay.json()).moves.flatMap((move) => move.tile ?? []);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A board on which each tile lies half on the one before, so that it is picked from the highest id down. */
export function fanBoard(triples) {
  const tiles = Array.from({ length: triples * 3 }, (_, id) => ({ x: id * 4, y: 0, kind: Math.floor(id / 3) }));
  return { slots: 7, match: 3, tile_size: 8, tiles };
}
