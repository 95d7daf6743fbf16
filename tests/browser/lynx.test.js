import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { solutionOf } from "./harness/binary.js";
import { Site } from "./harness/site.js";
import { SCATTER, openGame } from "./harness/tiles.js";

const site = Site.forTests();

const ENTER = "^J";

/** Searches from the top of the page, which selects the link or button that is found, and presses it. */
const press = (text) => ["^A", "/", ...[...text].map((letter) => (letter === " " ? "<space>" : letter)), ENTER, ENTER];

/** Types keys into a real lynx, and quits it. */
async function runLynx(address, keys) {
  const folder = await mkdtemp(join(tmpdir(), "sheepstack-lynx-"));
  try {
    const script = join(folder, "keys");
    await writeFile(script, [...keys, "Q"].map((key) => `key ${key}\n`).join(""));
    const env = { PATH: process.env.PATH, HOME: folder, TERM: "vt100", LINES: "60", COLUMNS: "200" };
    const lynx = spawn("lynx", ["-accept_all_cookies", "-nopause", `-cmd_script=${script}`, address], { env, stdio: "ignore", timeout: 60_000 });
    assert.deepEqual(await once(lynx, "exit"), [0, null]);
  } finally {
    await rm(folder, { recursive: true });
  }
}

test("a shared deal is started and won in lynx", async () => {
  const page = await site.visitor();
  await openGame(page, SCATTER, 60);
  const challenge = await page.locator("#share-challenge").inputValue();

  // Lynx shows a button's value in brackets, or "(BUTTON)" if it has none.
  const tiles = solutionOf(SCATTER).map((id) => `(${id})`);
  await runLynx(challenge, ["(BUTTON)", "Text view", ...tiles].flatMap(press));

  await page.goto(challenge);
  assert.equal(await page.locator("tr:not(.own) .badge.won").count(), 1);
});
