// Waiting for what no event announces.

import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE = Number(process.env.PATIENCE ?? 30_000);

/** Returns the first truthy answer of `look`. An error means "not yet", since a page may be between two documents. */
export async function until(what, look, patience = PATIENCE) {
  let cause;
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(15)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
