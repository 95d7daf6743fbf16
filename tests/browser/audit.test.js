import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { startServer } from "./harness/binary.js";
import { screenOf } from "./harness/frame.js";
import { SCREENS, Site } from "./harness/site.js";
import { OWN_SITE, tour, tourOwnSite } from "./harness/tour.js";

const site = Site.forTests();

async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

/** A game's screen clips what leaves it, so its dialogs are measured by themselves. */
const isTooWide = (page) =>
  page.locator("html, .dialog").evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));

/** The labels of the buttons in the main colour. A duel's pad has one for each direction, and a cover hides the page under it. */
async function mainActionsOn(page) {
  const buttons = page.locator(".button:not(.quiet, .danger, .pad *, .cover *):visible");
  return [...new Set(await buttons.allInnerTexts())];
}

/** What is wrong with the states that `page` goes through. */
async function findingsIn(page, states) {
  const findings = [];
  for await (const state of states) {
    const mainActions = await mainActionsOn(screenOf(page));
    if (mainActions.length > 1) findings.push(`${state} has several main actions: ${mainActions.join(", ")}`);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      if (await isTooWide(page)) findings.push(`${state} is wider than ${screen.width} px`);
    }
    for (const [colorScheme, screen] of [["light", SCREENS[0]], ["dark", SCREENS[3]]]) {
      await page.setViewportSize(screen);
      await page.emulateMedia({ colorScheme });
      findings.push(...(await violationsOn(screenOf(page))).map((violation) => `${state}, ${colorScheme}: ${violation}`));
    }
  }
  return findings;
}

// Contrast is judged on what has finished fading in.
const AUDITOR = { reducedMotion: "reduce", expectedErrors: /status of 4\d\d/ };

test("no page or state has an axe-core violation, in light or dark, has two main actions, or scrolls sideways on any screen", async () => {
  const page = await site.visitor(AUDITOR);
  assert.deepEqual(await findingsIn(page, tour(page, await site.visitor())), []);
});

test("nor has a site with a name, a footer and an invite code of its own", async (context) => {
  const server = await startServer(OWN_SITE);
  context.after(() => server.stop());
  const page = await site.visitor({ ...AUDITOR, baseURL: server.origin });
  assert.deepEqual(await findingsIn(page, tourOwnSite(page, server)), []);
});
