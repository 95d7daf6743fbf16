// Duels: starting them, and reading the page.

import { post } from "./forms.js";

export const atTurn = (page, turn) => page.locator(`#duel[data-turn="${turn}"]`).waitFor();
export const steer = (page, direction) => page.locator(`#steer [value=${direction}]`);

/** Returns the duel's address. */
export async function openDuel(page, rival) {
  const duel = await post(page, "/duels", { rival });
  await page.goto(duel);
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
