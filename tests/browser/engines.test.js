// Play without scripts in real windows of all three engines, by pointer. Firefox has SVG off as well.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { request } from "playwright-core";
import { startServer } from "./harness/binary.js";
import { startDelay } from "./harness/delay.js";
import { openDuel } from "./harness/duels.js";
import { post, withoutKeepAlive } from "./harness/forms.js";
import { gameShows, show } from "./harness/frame.js";
import { SCREENS } from "./harness/site.js";
import { CLASSIC, SCATTER, fanBoard, flatBoard, openGame, recordedPicks, startBoard, tileButton } from "./harness/tiles.js";
import { until } from "./harness/until.js";
import { TAPS, openFlatBoard } from "./harness/volley.js";
import { ENGINES, Window } from "./harness/window.js";

const ROUND_TRIP = 600;
const PACE = 200;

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
      await show(window, await startBoard(window, flatBoard(24)));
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

    test("a classic game is won on the default page, and its dialog takes the focus", async (context) => {
      // Without a GPU, a small window is drawn much faster.
      await window.resize(SCREENS[2]);
      context.after(() => window.resize(SCREENS[3]));
      for (const id of await openGame(window, CLASSIC)) await window.press([await window.find(tileButton(id))]);
      await window.find(".dialog.won");
      const hasFocus = () => document.querySelector("#live").contentDocument.activeElement.closest(".dialog") !== null;
      await until("the dialog's focus", () => window.evaluate(hasFocus));
    });

    test("the page has loaded while its board stays open, after Back and a reload too", async () => {
      const [first, second] = await openGame(window, SCATTER);
      for (const [id, leave] of [[first, () => location.reload()], [second, () => document.querySelector(".brand").click()]]) {
        await window.press([await window.find(tileButton(id))]);
        await window.loses(tileButton(id));
        await window.goesOn(leave);
      }
      await window.evaluate(() => history.back());
      await gameShows(window);
      await until("the page to load", () => window.evaluate(() => document.readyState === "complete"));
      // Over plain HTTP, WebKit brings back the page as it was left, and a press reconnects it.
      const isCovered = async () => (await window.boxes(".restored")).length > 0;
      if (await isCovered()) {
        await window.press([await window.find(".restored")]);
        await until("the cover to go", async () => !(await isCovered()));
        await gameShows(window);
        await until("the bar", async () => (await window.boxes("#bar")).length > 0);
      }
      assert.equal((await window.boxes("#bar li")).length, 2);
    });

    test("a duel goes on from its invitation by itself, and takes a turn", async () => {
      const duel = await openDuel(window, "friend");
      await window.find("#invite-link");
      const guest = withoutKeepAlive(await request.newContext({ baseURL: server.origin }));
      await post({ request: guest }, `${duel}/accept`);
      await guest.dispose();
      await window.press([await window.find("#steer button:enabled")]);
      await window.find("#steer .chosen");
    });

    describe(`${ROUND_TRIP} ms from the server`, () => {
      before(() => (window.origin = delay.origin));
      after(() => (window.origin = server.origin));

      test("a first visit finishes loading, though the board stays open", async () => {
        await openGame(window, SCATTER);
        await until("the page to load", () => window.evaluate(() => document.readyState === "complete"));
      });

      test(`50 taps, one every ${PACE} ms, are all kept`, async () => {
        await window.press(await openFlatBoard(window), PACE);
        for (const id of TAPS) await window.loses(tileButton(id));
        assert.deepEqual((await recordedPicks(window)).sort((a, b) => a - b), TAPS);
      });

      test("taps that each need the last tile gone are kept, in order", async () => {
        await show(window, await startBoard(window, fanBoard(3)));
        const [{ x, y, width }] = await window.boxes(tileButton(8));
        const ids = [8, 7, 6, 5, 4, 3];
        await window.press(ids.map((id) => [x + (width * (id - 8 + 0.5)) / 2, y + width / 2]), PACE);
        await until("six picks", async () => (await window.boxes("form.pick > :is(b, button)")).length === 1);
        assert.deepEqual(await recordedPicks(window), ids);
      });

      test("three quick presses of Undo are three undos", async () => {
        const game = await startBoard(window, flatBoard(4));
        for (const id of [0, 3, 6, 9]) await post(window, `${game}/moves`, { tile: id });
        await show(window, game);
        await window.press(Array(3).fill(await window.find("[value=undo]")), PACE);
        await until("three undos", async () => (await window.boxes("#bar li")).length === 1);
      });
    });
  });
}

test("after a restart, the board reconnects by itself in every engine", async (context) => {
  const windows = ENGINES.map(() => new Window());
  context.after(() => Promise.all(windows.map((window) => window.close())));
  const games = [];
  for (const [index, window] of windows.entries()) {
    await window.open(ENGINES[index], server.origin, SCREENS[2]);
    games.push(await openGame(window, SCATTER));
  }
  await server.restart("SIGTERM");
  for (const [index, window] of windows.entries()) {
    await post(window, `${new URL(window.url()).pathname}/moves`, { tile: games[index][0] });
    await window.find("#bar li");
  }
});
