// Photographs every page and state, to be looked at. With an argument, only the states whose names match it.
// Files go to screenshots/STATE.LANGUAGE.SCHEME.WIDTH.png, and link previews to screenshots/STATE.preview.png.

import { mkdir, writeFile } from "node:fs/promises";
import { SCREENS, Site } from "./harness/site.js";
import { OWN_SITE, tour, tourOwnSite } from "./harness/tour.js";

const wanted = new RegExp(process.argv[2] ?? "");

async function photograph(page, stem) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${stem}.${colorScheme}.${screen.width}.png`, fullPage: true });
    }
  }
}

async function savePreview(page, stem) {
  const [address] = await page.locator("[property='og:image']").evaluateAll((tags) => tags.map((tag) => tag.content));
  if (address) await writeFile(`${stem}.preview.png`, await (await page.request.get(address)).body());
}

await mkdir("screenshots", { recursive: true });
for (const locale of ["en", "zh-CN"]) {
  for (const [walk, flags] of [[tour, []], [tourOwnSite, OWN_SITE]]) {
    const site = new Site();
    try {
      await site.start(flags);
      const page = await site.visitor({ locale, reducedMotion: "reduce" });
      for await (const state of walk(page, walk === tour ? await site.visitor() : site.server)) {
        if (!wanted.test(state)) continue;
        await photograph(page, `screenshots/${state}.${locale}`);
        await savePreview(page, `screenshots/${state}`);
      }
    } finally {
      await site.stop();
    }
  }
}
