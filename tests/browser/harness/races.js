// Races: getting to their pages, and filling them with people.

import { post } from "./forms.js";
import { until } from "./until.js";

/** The open page never finishes loading. */
export async function showRace(page, race, view = "live") {
  await page.goto(`${race}?view=${view}`, { waitUntil: "commit" });
  await page.locator(".race-standings:visible").waitFor();
}

/** Waits out the countdown, and returns the address of a racer's game. */
export const boardOf = (page, race) => until("the start", async () => (await page.request.get(race, { maxRedirects: 0 })).headers().location);

export const join = (page, race, name) => post(page, `${race}/join`, { name });
