import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SCREENS, Site } from "./harness/site.js";
import { tour } from "./harness/tour.js";

const site = Site.forTests();

async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

/** A game's screen clips what leaves it, so its dialogs are measured by themselves. */
const isTooWide = (page) =>
  page.locator("html, .dialog").evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));

test("no page or state has an axe-core violation, in light or dark, or scrolls sideways on any screen", async () => {
  // Contrast is judged on what has finished fading in.
  const page = await site.visitor({ reducedMotion: "reduce", expectedErrors: /status of 4\d\d/ });
  const findings = [];
  for await (const state of tour(page, await site.visitor())) {
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      if (await isTooWide(page)) findings.push(`${state} is wider than ${screen.width} px`);
    }
    for (const [colorScheme, screen] of [["light", SCREENS[0]], ["dark", SCREENS[3]]]) {
      await page.setViewportSize(screen);
      await page.emulateMedia({ colorScheme });
      findings.push(...(await violationsOn(page)).map((violation) => `${state}, ${colorScheme}: ${violation}`));
    }
  }
  assert.deepEqual(findings, []);
});
