// Duels: starting them, and reading the page.

import { post } from "./forms.js";
import { screenOf, show } from "./frame.js";

export const atTurn = (page, turn) => screenOf(page).locator(`#duel[data-turn="${turn}"]:visible`).waitFor();
export const steer = (page, direction) => screenOf(page).locator(`#steer [value=${direction}]:visible`);

/** Returns the duel's address. */
export async function openDuel(page, rival) {
  const duel = await post(page, "/duels", { rival });
  await show(page, duel);
  return duel;
}

/** Steers into open cells for some turns, or until the duel is over. */
export async function survive(page, duel, turns) {
  for (let turn = 0; turn < turns; turn++) {
    const html = await (await page.request.get(duel, { headers: { "accept-language": "en" } })).text();
    const open = html.match(/(Up|Right|Down|Left): open/);
    if (!open || !html.includes('data-phase="playing"')) return;
    await post(page, `${duel}/moves`, { turn, direction: open[1].toLowerCase() });
  }
}
