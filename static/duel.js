// @ts-check
// The duel's page: steering, and asking for news. It builds on site.js.
/* global select, onHtmx, suitsHtmx, fetchBoard, KEYS, directionOf */

// Steering. Against a bot, turns that are asked for while one is on its way wait for its answer.

const MOST_QUEUED = 3;
const SWIPE_PIXELS = 24;

/** @type {string[] | undefined} The directions that wait, while a turn is on its way. */
let queued;

/** @param {string} direction */
function steer(direction) {
  // The button for turning back is disabled, so a click on it does nothing.
  if (!queued) select(`#steer [value=${direction}]`)?.click();
  else if (queued.length < MOST_QUEUED && select("#duel[data-solo]")) queued.push(direction);
}

onHtmx("config:request", ({ request: { submitter } }, event) => {
  if (submitter?.name !== "direction" || !queued) return;
  event.preventDefault();
  steer(submitter.value);
});

onHtmx("before:request", ({ sourceElement }) => {
  if (sourceElement.id === "steer") queued = [];
});

onHtmx("finally:request", ({ request: { submitter }, status, response }) => {
  if (submitter?.name !== "direction") return;
  // htmx takes the next request only once this event is over.
  setTimeout(() => {
    const waiting = status === "swapped" && response?.status === 200 ? queued : [];
    queued = undefined;
    waiting?.forEach(steer);
  });
});

document.addEventListener("keydown", (event) => {
  const { code, altKey, ctrlKey, metaKey, repeat } = event;
  const direction = KEYS[code];
  if (!direction || altKey || ctrlKey || metaKey || !select("[data-phase=playing]")) return;
  event.preventDefault();
  if (!repeat) steer(direction);
});

document.addEventListener("pointerdown", (start) => {
  if (!(start.target instanceof Element) || !start.target.closest("[data-phase=playing] .field")) return;
  /** @param {PointerEvent} end */
  const swipe = (end) => {
    const [x, y] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (end.pointerId === start.pointerId && Math.hypot(x, y) > SWIPE_PIXELS) steer(directionOf(x, y));
  };
  document.addEventListener("pointerup", swipe, { once: true });
});

// News. Asking for it tells the server that the player is there, so a page that is out of sight does not ask.

const LONGEST_PAUSE = 8000;
/** An answer without news that comes sooner than this was not held: the server is crowded, or stopping. */
const HELD_MILLIS = 5000;

const newsAddress = () => select("#watch")?.getAttribute("hx-get");
let [pause, askedAt, nextAt, asked] = [0, 0, 0, newsAddress()];

onHtmx("config:request", ({ sourceElement }, event) => {
  if (sourceElement.id === "watch" && (document.hidden || performance.now() < nextAt)) event.preventDefault();
});

onHtmx("before:request", ({ sourceElement }) => {
  if (sourceElement.id === "watch") [askedAt, asked] = [performance.now(), newsAddress()];
});

onHtmx("after:request", ({ sourceElement }, event) => {
  if (sourceElement.id === "watch" && document.hidden) event.preventDefault();
});

onHtmx("finally:request", ({ sourceElement, response }) => {
  if (sourceElement.id !== "watch") return;
  const isFruitless = newsAddress() === asked && performance.now() - askedAt < HELD_MILLIS;
  pause = isFruitless ? Math.min(pause * 2 + 500, LONGEST_PAUSE) : 0;
  nextAt = [403, 404].includes(response?.status ?? 0) ? Infinity : performance.now() + pause;
});

// A page with a choice to make asks only when its time is up. With neither htmx nor the frame, it reloads itself.

let timeUp = 0;

function awaitNews() {
  const [news, clock, hasHtmx] = [newsAddress(), select(".clock"), suitsHtmx && "htmx" in window];
  clearTimeout(timeUp);
  if (select("#live")) return;
  if (news && !hasHtmx) setTimeout(() => location.replace(news), 1000);
  if (news || !clock) return;
  const seconds = Number(clock.style.getPropertyValue("--seconds")) + 1;
  timeUp = setTimeout(hasHtmx ? fetchBoard : () => location.reload(), seconds * 1000);
}

addEventListener("load", awaitNews);
onHtmx("finally:request", ({ status, response }) => status === "swapped" && response?.status === 200 && awaitNews());
