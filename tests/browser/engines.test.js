// Play without scripts in real windows of all three engines, by pointer. Firefox has SVG off as well.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { startServer } from "./harness/binary.js";
import { startDelay } from "./harness/delay.js";
import { openDuel } from "./harness/duels.js";
import { post } from "./harness/forms.js";
import { SCREENS } from "./harness/site.js";
import { CLASSIC, flatBoard, openLiveGame, recordedPicks, showLive, startBoard, tileButton } from "./harness/tiles.js";
import { until } from "./harness/until.js";
import { TAPS, openFlatBoard } from "./harness/volley.js";
import { ENGINES, Window } from "./harness/window.js";

const ROUND_TRIP = 150;
const PACE = 120;
const MOST_TRIES = 4;

const COLOURS = { blueSnake: [0x25, 0x59, 0xd6], redSnake: [0xc9, 0x30, 0x2c], wall: [0xa5, 0x6f, 0x36], black: [0, 0, 0], white: [255, 255, 255] };

const areAlike = (a, b) => a.every((channel, index) => Math.abs(channel - b[index]) < 48);
const shareOf = (pixels, colour) => pixels.filter((pixel) => areAlike(pixel, colour)).length / pixels.length;
const differenceOf = (a, b) => a.filter((pixel, index) => !areAlike(pixel, b[index])).length / a.length;

let server;
let delay;
before(async () => {
  server = await startServer();
  delay = await startDelay(server.origin, ROUND_TRIP);
});
after(async () => {
  delay.stop();
  await server.stop();
});

for (const engine of ENGINES) {
  describe(engine, () => {
    const window = new Window();
    before(() => window.open(engine, server.origin, SCREENS[3]));
    after(() => window.close());

    test("every kind of tile shows a picture of its own", async () => {
      await showLive(window, await startBoard(window, flatBoard(24)));
      await until("24 different pictures", async () => {
        const tiles = await window.pixels("button[name=tile]");
        const kinds = tiles.filter((_, id) => id % 3 === 0);
        return kinds.length === 24 && kinds.every((a, index) => kinds.slice(0, index).every((b) => differenceOf(a, b) > 0.1));
      });
    });

    test("an arena shows its walls and both snakes", async () => {
      await openDuel(window, "careless");
      await until("the arena", async () => {
        const [arena] = await window.pixels(".arena");
        return [COLOURS.wall, COLOURS.blueSnake, COLOURS.redSnake].every((colour) => shareOf(arena, colour) > 0.0003);
      });
    });

    test("a QR code shows", async () => {
      await window.goto(await post(window, `${await post(window, "/games", CLASSIC)}/moves`, { resign: 1 }));
      await window.evaluate(() => document.querySelector("#share-more").toggleAttribute("open", true));
      await window.evaluate(() => document.querySelector(".qr").scrollIntoView({ block: "center", behavior: "instant" }));
      await until("the QR code", async () => {
        const [code] = await window.pixels(".qr");
        return shareOf(code, COLOURS.black) > 0.15 && shareOf(code, COLOURS.white) > 0.3;
      });
    });

    test("a classic game is won on the live board", async (context) => {
      // Without a GPU, a small window is drawn much faster.
      await window.resize(SCREENS[2]);
      context.after(() => window.resize(SCREENS[3]));
      for (const id of await openLiveGame(window, CLASSIC)) {
        await window.press([await window.find(tileButton(id))]);
        await window.loses(tileButton(id));
      }
      await window.find(".dialog.won");
    });

    test(`50 taps, one every ${PACE} ms, all reach a live board ${ROUND_TRIP} ms away, in order`, async (context) => {
      window.origin = delay.origin;
      context.after(() => (window.origin = server.origin));
      // A machine that stalls between two taps sends both at once, and then they race. That may excuse their order, never a loss.
      let picks;
      for (let tries = 0; tries < MOST_TRIES && !isDeepStrictEqual(picks, TAPS); tries++) {
        await window.press(await openFlatBoard(window, "?view=live"), PACE);
        for (const id of TAPS) await window.loses(tileButton(id));
        picks = await recordedPicks(window);
      }
      assert.deepEqual(picks, TAPS);
    });
  });
}
