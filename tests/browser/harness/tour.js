// A walk through every page and state of the site, for the audit and the screenshots.

import { openDuel, survive } from "./duels.js";
import { post } from "./forms.js";
import { show } from "./frame.js";
import { boardOf, join, showRace } from "./races.js";
import { CLASSIC, MEADOW, PYRAMID, SCATTER, fillBar, flatBoard, openGame, openLevelForm, shown, startRankedDaily, uploadBoard, winGreedily } from "./tiles.js";

// Each is as long as a name may be.
const NAMES = ["Wolfgang Amadeus Mouflon", "WWWWWWWWWWWWWWWWWWWWWWWW", "一只特别特别特别特别特别特别特别喜欢吃青草的绵羊"];

const addressOf = (page) => new URL(page.url()).pathname;
const replayOf = (page) => page.locator("#replay-link").getAttribute("href");

async function submit(page, selector) {
  await Promise.all([page.waitForEvent("load"), page.locator(selector).first().click()]);
}

async function useProp(page, prop) {
  await page.goto(await post(page, `${addressOf(page)}/moves`, { prop }));
}

async function* pagesAt(page, paths) {
  for (const [name, path] of Object.entries(paths)) {
    await page.goto(path);
    yield name;
  }
}

async function* asGuest(page) {
  yield* pagesAt(page, { lobby: "/play" });
  await page.locator("#more > summary").click();
  yield "lobby-more";
  yield* pagesAt(page, {
    "how-to-play": "/play#how",
    "paste": "/paste",
    "records-empty": "/records",
    "ranking-empty": "/ranking",
    "bots-empty": "/bots",
    "profile-guest": "/me",
    "sign-in": "/me/sign-in",
    "daily": "/play/daily",
    "error-missing": "/nowhere",
    "error-bad-link": "/p/AAAA",
    "draw-text": "/play/draw",
    "draw-grid": "/play/draw?grid=1&drawing=.33.%0A3553%0A.33.",
    "custom": "/play/custom",
  });
  await openLevelForm(page);
  yield "custom-level-file";
  await submit(page, "form[action='/levels'] button");
  yield "custom-refused";
  await uploadBoard(page, flatBoard(24));
  yield "verdict";
  await page.goto(await post(page, "/play/draw", { drawing: "555\n555", faces: "🐶🐱🐭狗猪羊AB", then: "share" }));
  yield "made";
  await submit(page, "main a.button");
  yield "game-own-faces";
  await page.context().clearCookies();
}

async function* tileGames(page) {
  await post(page, "/me", { name: NAMES[0] });
  await openGame(page, MEADOW);
  yield "game-meadow";
  await page.locator("#status .menu > summary").click();
  yield "game-menu";
  await openGame(page, CLASSIC, 8);
  await useProp(page, "hint");
  yield "game-hint";
  await openGame(page, PYRAMID, 2);
  await useProp(page, "shelve");
  yield "game-shelf";
  await page.goto(`${addressOf(page)}?view=text`);
  yield "game-text";
  await openGame(page, PYRAMID);
  yield "game-way-back";
  await openGame(page, SCATTER, 60);
  yield "game-won";
  const challenge = await page.locator("#share-challenge").inputValue();
  const portable = await page.locator("#portable-link").getAttribute("href");
  yield* pagesAt(page, { "replay": `${await replayOf(page)}?step=8`, "replay-embedded": `${portable}?embed=1`, "replay-autoplay": `${portable}?play=1`, challenge });
  await page.goto(await fillBar(page, await post(page, "/games", CLASSIC)));
  yield "game-lost";
  await page.goto(await post(page, `${await replayOf(page)}/review`));
  yield "review";
  const retry = { mode: "retry", replay: addressOf(page).split("/")[2], step: 4 };
  await post(page, `${await post(page, "/games", retry)}/moves`, { prop: "shelve" });
  await page.goto(await post(page, "/games", retry));
  yield "game-retry-way-back";
  await page.goto(await winGreedily(page, await post(page, "/games", { mode: "campaign", level: 1 })));
  yield "game-level-won";
  yield* pagesAt(page, { "campaign": "/play/campaign", "lobby-open-games": "/play" });
}

async function* contests(page, friend) {
  await post(friend, "/me", { name: NAMES[1] });
  await friend.goto(await winGreedily(friend, await post(friend, "/games", { mode: "campaign", level: 1 })));
  const link = await replayOf(friend);
  yield* pagesAt(page, { dare: link });
  const game = await post(page, "/games", { mode: "shared", rival: link.split("/").pop() });
  await page.goto(game);
  yield "game-rival";
  await page.goto(await winGreedily(page, game));
  yield "game-verdict";
  await friend.goto(await winGreedily(friend, await post(friend, "/games", { mode: "shared", rival: (await replayOf(page)).split("/").pop() })));
  yield* pagesAt(page, { "lobby-inbox": "/play", "dare-answered": await replayOf(friend) });
}

async function* puzzlesAndReviews(page) {
  const review = async () => page.goto(await post(page, `${await replayOf(page)}/review`));
  await page.goto(await post(page, "/games", { mode: "puzzle", grade: 5, seed: 1 }));
  yield "puzzle";
  await page.goto(await fillBar(page, addressOf(page)));
  yield "puzzle-lost";
  await review();
  yield "review-puzzle";
  await page.goto(await winGreedily(page, await post(page, "/games", CLASSIC)));
  await review();
  yield "review-greedy";
  await openGame(page, SCATTER, 60);
  await review();
  yield "review-won";
}

/** The audit needs scripts, so only ours is left out. */
async function* liveBoard(page) {
  const ourScript = /site\.\w+\.js$/;
  await page.context().route(ourScript, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await openGame(page, CLASSIC, 8);
  const game = addressOf(page);
  for (const prop of ["shelve", "hint"]) await post(page, `${game}/moves`, { prop });
  await shown(page, "[data-mark]").waitFor();
  yield "live-hint";
  await fillBar(page, game);
  await shown(page, ".dialog").waitFor();
  yield "live-lost";
  // A player's fourth board ends their first.
  const tabs = await Promise.all([1, 2, 3].map(() => page.context().newPage()));
  for (const tab of tabs) await show(tab, page.url());
  await shown(page, ".cover.now").waitFor();
  for (const tab of tabs) await tab.close();
  yield "live-covered";
  await page.context().unroute(ourScript);
}

async function* daily(page, rival) {
  await post(rival, "/me", { name: NAMES[1] });
  await post(rival, "/me/flock", { flock: NAMES[2] });
  const rivalsTry = await startRankedDaily(rival);
  await rival.goto(await post(rival, `${rivalsTry}/moves`, { resign: 1 }));
  yield* pagesAt(page, { shield: await replayOf(rival) });
  await page.goto(await startRankedDaily(page));
  await page.locator("#status .menu > summary").click();
  await page.locator("#status summary.plain").click();
  yield "game-give-up";
  await page.goto(await fillBar(page, addressOf(page)));
  yield "game-stuck";
  await page.goto(await post(page, `${addressOf(page)}/moves`, { resign: 1 }));
  yield "game-daily-over";
  yield* pagesAt(page, { "daily-tried": "/play/daily", "lobby-daily-done": "/play" });
}

async function* flock(page) {
  await page.goto("/ranking?chart=flocks");
  await submit(page, "#ranking a");
  yield "flock-invitation";
  await submit(page, "form[action$='/join'] button");
  yield "flock";
}

async function* races(page, rival) {
  yield* pagesAt(page, { "race-setup": "/races" });
  const race = await post(page, "/races", { mode: "custom", layout: "scatter", tiles: 18, kinds: 3 });
  await join(rival, race, NAMES[2]);
  await showRace(page, race);
  yield "race-waiting";
  yield* pagesAt(page, { "race-racers": `${race}/racers` });
  await page.goto("/play");
  await join(page, race, NAMES[1]);
  await post(page, `${race}/start`);
  const game = await boardOf(page, race);
  await page.goto(game);
  yield "race-board";
  await page.goto(await winGreedily(page, game));
  yield "race-won";
  const challenge = await page.locator("#share-challenge").inputValue();
  await showRace(page, race);
  yield "race-watching";
  await page.goto("/play");
  await post(page, `${race}/end`);
  yield* pagesAt(page, { "race-podium": `${race}?view=results` });
  await page.goto(await winGreedily(page, await post(page, "/games", { mode: "shared", deal: new URL(challenge).pathname.split("/").pop() })));
  yield "game-compared";
  yield* pagesAt(page, { "challenge-unranked": challenge });
}

async function* duels(page, rival) {
  yield* pagesAt(page, { "duel-lobby": "/duel" });
  const invited = await openDuel(page, "friend");
  yield "duel-waiting";
  await page.goto(await post(rival, "/duels", { rival: "friend" }));
  yield "duel-invitation";
  await post(rival, `${invited}/accept`);
  await page.goto(await post(page, `${invited}/moves`, { turn: 0, direction: "up" }));
  yield "duel-chosen";
  await post(rival, `${invited}/resign`);
  const offer = await post(rival, `${invited}/rematch`);
  yield* pagesAt(page, { "duel-rematch-offered": invited, "duel-lobby-open": "/duel", "duel-rematch-invitation": offer });
  await post(rival, `${offer}/resign`, { cancel: 1 });
  await page.goto(await post(page, `${invited}/rematch`));
  yield "duel-awaiting-rival";
  await post(rival, "/duels", { rival: "lobby" });
  await page.goto(await post(page, `${await post(page, "/duels", { rival: "lobby" })}/resign`));
  yield "duel-rated";
  yield* pagesAt(page, { "ranking-duels": "/ranking?chart=duels" });
  const duel = await post(page, "/duels", { rival: "searching" });
  await survive(page, duel, 8);
  await page.goto(duel);
  yield "duel-playing";
  await page.locator(".status summary.more").click();
  await page.locator(".status summary.plain").click();
  yield "duel-menu";
  await page.goto(await post(page, `${duel}/resign`));
  yield "duel-over";
  const replay = await replayOf(page);
  yield* pagesAt(page, { "duel-replay": `${replay}?step=6`, "duel-autoplay": `${replay}?play=1` });
}

async function* bots(page) {
  await page.goto("/bots/new");
  await page.locator("[name=name]").fill(NAMES[2]);
  await page.locator("[name=published]").check();
  await submit(page, "main .stack > button");
  yield "bot-editor";
  const editor = addressOf(page);
  await submit(page, "[name=try]");
  yield "bot-trial";
  await page.goto(editor);
  await page.locator("[name=source]").fill('"up"');
  await submit(page, "[name=try]");
  await page.goto(editor);
  yield "bot-tried";
  await page.locator("[name=source]").fill("let = ;");
  await submit(page, "main .stack > button");
  yield "bot-refused";
  yield* pagesAt(page, { bots: "/bots" });
}

async function* asPlayer(page) {
  yield* pagesAt(page, {
    "records": "/records",
    "ranking": "/ranking",
    "ranking-flocks": "/ranking?chart=flocks",
    "ranking-ladder": "/ranking?chart=ladder",
    "sign-out": "/me/sign-out",
    "delete": "/me/delete",
    "profile": "/me",
  });
  await page.locator(".top summary").click();
  yield "player-menu";
  yield* pagesAt(page, { settings: "/me/settings" });
  await submit(page, "form[action='/me/key'] button");
  yield "key";
}

/** Yields the name of each state while `page` shows it. Both visitors must be new, and the site too. */
export async function* tour(page, rival) {
  for (const leg of [asGuest, tileGames, contests, puzzlesAndReviews, liveBoard, daily, flock, races, duels, bots, asPlayer]) yield* leg(page, rival);
}

/** The flags of the site that `tourOwnSite` walks through. */
export const OWN_SITE = ["--invite-code", "clover", "--site-name", NAMES[0], "--footer", "京ICP备00000000号 https://example.org/privacy"];

export async function* tourOwnSite(page, server) {
  yield* pagesAt(page, { "join": "/play", "join-refused": "/join?code=thistle", "lobby-own-site": "/join?code=clover" });
  await post(page, "/me", { name: NAMES[1] });
  await post(page, "/me/flock", { flock: NAMES[2] });
  await post(page, "/bots", { name: NAMES[0], source: '"up"', published: 1 });
  await page.goto(await post(page, `${await post(page, "/games", SCATTER)}/moves`, { resign: 1 }));
  await post(page, "/reports", { replay: (await replayOf(page)).split("/")[2] });
  await post(page, "/reports", { bot: 1 });
  await page.goto("/flocks/1");
  await submit(page, "form[action='/reports'] button");
  yield "reported";
  const key = server.newHostKey();
  yield* pagesAt(page, { "host-sign-in": "/host" });
  await page.locator("[name=key]").fill(key);
  await submit(page, "main button");
  yield "host";
  await submit(page, "#reports a[href*='bot/1/rename']");
  yield "host-rename";
  await page.locator("[name=name]").fill("Lamb");
  await submit(page, "[name=confirm]");
  await page.locator("[name=find]").fill("w");
  await submit(page, "#names button");
  yield "host-found";
  await submit(page, "#names a[href*='player/1/remove']");
  yield "host-remove";
}
