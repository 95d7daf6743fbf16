import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./harness/site.js";
import { SCATTER, openGame } from "./harness/tiles.js";

const site = Site.forTests();

test("Copy works on each page that shows a link", async () => {
  const sender = await site.visitor();
  await openGame(sender, SCATTER, 60);
  const [link, portable] = await Promise.all(["#replay-link", "#portable-link"].map((id) => sender.locator(id).getAttribute("href")));
  const friend = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  for (const [path, query] of [[link, ""], [link, "?step=3"], [portable, ""]]) {
    await friend.goto(path + query);
    await friend.locator("[data-copy=share-replay]").click();
    await friend.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(await friend.evaluate(() => navigator.clipboard.readText()), site.server.origin + path);
  }
});
