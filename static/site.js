// @ts-check
// Comforts on top of a site that works without them. The server judges every move.

const root = document.documentElement;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
root.classList.add("scripts");
root.classList.toggle("sharing", "share" in navigator);

/** @type {(selector: string) => HTMLElement | null} */
const select = (selector) => document.querySelector(selector);

/** @typedef {{sourceElement: Element, status: string, request: {method: string, submitter?: HTMLButtonElement}, response?: {status: number, headers: Headers}, text?: string}} Exchange */
/** @type {(name: string, listener: (exchange: Exchange, event: Event) => void) => void} */
const onHtmx = (name, listener) =>
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail.ctx, event));

// Where htmx cannot work, the page works as it does without scripts.

/** htmx must learn which button was pressed. Safari before 15.4 has the property, but leaves it empty. */
function namesSubmitter() {
  const form = document.body.appendChild(document.createElement("form"));
  const button = form.appendChild(document.createElement("button"));
  let named = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    named = event.submitter === button;
  };
  button.click();
  form.remove();
  return named;
}

const suitsHtmx = namesSubmitter();
root.toggleAttribute("hx-ignore", !suitsHtmx);

// The live frame is for pages that htmx does not update.
if (suitsHtmx && select("#live")) {
  select("#live")?.remove();
  select("#table")?.classList.remove("behind");
  select("[autofocus]")?.focus();
}

// Sound

/** @type {AudioContext | undefined} */
let audio;

/** @param {number[]} pitches */
function chime(...pitches) {
  if (root.dataset.sound !== "on") return;
  const context = (audio ??= new AudioContext());
  pitches.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.08;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.2);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.2);
  });
}

// A pressed tile leaves for the bar at once, and frees the tiles that it alone covered. The server's answer follows.

/** @type {Map<string, HTMLElement>} The id of each pressed tile that awaits its answer, and its stand-in in the bar. */
const pending = new Map();

/** @type {(element: HTMLElement | null, name: string) => number} */
const lengthOf = (element, name) => Number(element?.style.getPropertyValue(name));

/** Shows the board as it will be. An answer undoes this, so it runs again after each. */
function anticipate() {
  for (const tile of document.querySelectorAll(".picked")) tile.classList.remove("picked");
  for (const [id, standIn] of pending) {
    const tile = select(`button#${id}`);
    tile?.classList.add("picked");
    if (!tile) standIn.remove();
    else if (!standIn.isConnected) select("#game")?.append(standIn);
  }
  const size = lengthOf(select("#game"), "--s");
  const tiles = [...document.querySelectorAll("button")].filter((tile) => tile.matches("#panel > *"))
    .map((tile) => ({ tile, id: Number(tile.id.slice(1)), x: lengthOf(tile, "--x"), y: lengthOf(tile, "--y") }));
  const left = tiles.filter(({ tile }) => !pending.has(tile.id));
  for (const { tile, id, x, y } of tiles.filter((each) => each.tile.matches("[data-covered]"))) {
    const isFree = !left.some((upper) => upper.id > id && Math.abs(upper.x - x) < size && Math.abs(upper.y - y) < size);
    Object.assign(tile, { disabled: !isFree, name: isFree ? "tile" : "", value: id, tabIndex: -1 });
    // It has no name until the server frees it.
    tile.setAttribute("aria-hidden", "true");
  }
}

for (const covered of document.querySelectorAll("i[data-covered]")) {
  const button = document.createElement("button");
  for (const { name, value } of covered.attributes) button.setAttribute(name, value);
  covered.replaceWith(button);
}
anticipate();

/** @param {HTMLElement} tile */
function fly(tile) {
  const from = tile.getBoundingClientRect();
  const standIn = document.createElement("b");
  standIn.dataset.kind = tile.dataset.kind;
  pending.set(tile.id, standIn);
  anticipate();
  const to = standIn.getBoundingClientRect();
  const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})`;
  standIn.animate([{ transform, zIndex: 1205, offset: 0 }], { duration: calm.matches ? 0 : 170, easing: "ease-out" });

  const guard = document.body.appendChild(document.createElement("span"));
  guard.className = "guard";
  guard.style.cssText = `--tile:${from.height}px;left:${from.x}px;top:${from.y + scrollY}px`;
  guard.onanimationend = () => guard.remove();
}

onHtmx("config:request", ({ request: { submitter } }, event) => {
  if (submitter?.name !== "tile") return;
  if (pending.has(submitter.id)) return event.preventDefault();
  fly(submitter);
  chime(440);
});

onHtmx("after:swap", anticipate);

onHtmx("finally:request", ({ request: { submitter }, status, response }) => {
  if (!submitter) return;
  pending.get(submitter.id)?.remove();
  pending.delete(submitter.id);
  anticipate();
  if (status !== "swapped" || !response || response.status >= 400) return;
  if (select(".dialog.won")) chime(523, 659, 784, 1047);
  else if (select(".dialog.lost")) chime(330, 262, 196);
  else if (select(".pop")) chime(659, 880);
});

// A move that got no answer may have been made. No other is sent until the true board has been fetched.

const moveForm = () => /** @type {HTMLFormElement} */ (select("form[hx-post]"));

/** @type {(field: Element) => string} */
const stateOf = (field) => `${field.id} ${field.getAttribute("value")} ${field.matches(":disabled")}`;

/** Every move changes this. */
const choices = () => [...document.querySelectorAll("#table :is(button:not([data-covered]), [name=uses], [name=turn])")].map(stateOf).join();

/** @type {string | undefined} The choices that were on show, while the board is in doubt. */
let doubted;
let retryMillis = 0;

function fetchBoard() {
  const form = moveForm();
  const address = `${form.action.replace(/.moves$/, "")}?view=${new FormData(form).get("view") ?? "page"}`;
  /** @type {any} */ (window).htmx.ajax("GET", address, { source: "#table", target: "#table", swap: "innerMorph" });
}

onHtmx("before:request", (exchange, event) => {
  if (!doubted || exchange.sourceElement.id === "table") return;
  exchange.status = "withheld";
  event.preventDefault();
});

onHtmx("finally:request", ({ sourceElement, request, status, response, text }) => {
  const failure = select("#failure");
  if (!failure || status === "withheld") return;
  const { offline, reconnecting } = failure.dataset;
  const isFetch = sourceElement.id === "table";
  // Our own errors are one plain sentence. A proxy's are whole pages.
  const refusal = response?.headers.get("content-type")?.startsWith("text/plain") && text;
  let message = refusal || reconnecting;
  if (response && response.status < 400 && text !== undefined) {
    message = isFetch && doubted === choices() ? offline : "";
    if (isFetch) [doubted, retryMillis] = [undefined, 0];
  } else if (isFetch ? !refusal || ![403, 404].includes(response?.status ?? 0) : !refusal && request.method === "POST") {
    if (!isFetch) doubted = choices();
    setTimeout(fetchBoard, retryMillis);
    retryMillis = Math.min(retryMillis * 2 + 500, 5000);
  }
  failure.textContent = message ?? "";
});

// Copying and sharing

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copy, share, done, failed } = target.dataset;
  const field = document.getElementById(copy ?? share ?? "");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.select();
  try {
    if (share) return await navigator.share({ text: field.value });
    await navigator.clipboard.writeText(field.value);
    target.textContent = done ?? "";
  } catch {
    // Plain HTTP has no clipboard, but may allow the older way. If not, the text is selected, ready to be copied by hand.
    if (copy) target.textContent = (document.execCommand("copy") ? done : failed) ?? "";
  }
});

// Menus close on Escape, and on a click elsewhere.

document.addEventListener("keydown", ({ key }) => {
  const opener = select(".menu[open] > summary");
  if (key !== "Escape" || !opener) return;
  opener.focus();
  opener.click();
});

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
  }
});

// Keys

// After a pick the focus moves to the next tile, which a held key would pick too.
document.addEventListener("keydown", (event) => {
  const isPress = event.key === "Enter" || event.key === " ";
  if (event.repeat && isPress && event.target instanceof HTMLButtonElement) event.preventDefault();
});

/** @typedef {"up" | "right" | "down" | "left"} Direction */
/** @type {Record<string, Direction | undefined>} */
const KEYS = {
  ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left",
  KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left",
};

/** @type {(x: number, y: number) => Direction} */
const directionOf = (x, y) => (Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up");

/** @type {(from: Element, direction: Direction) => HTMLElement | undefined} */
function nearestTile(from, direction) {
  const origin = from.getBoundingClientRect();
  const tiles = [...document.querySelectorAll("button")].filter((tile) => tile.name === "tile" && tile !== from && !pending.has(tile.id));
  const ahead = tiles.flatMap((tile) => {
    const { x, y } = tile.getBoundingClientRect();
    const isAhead = directionOf(x - origin.x, y - origin.y) === direction;
    return isAhead ? [{ tile, distance: Math.hypot(x - origin.x, y - origin.y) }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.tile;
}

/** @type {Record<string, string | undefined>} */
const REPLAY_LINKS = { ArrowLeft: ".controls [rel=prev]", ArrowRight: ".controls [rel=next]" };

document.addEventListener("keydown", (event) => {
  const { target, code, altKey, ctrlKey, metaKey } = event;
  const direction = KEYS[code];
  if (!direction || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
  if (target.matches("input, textarea, select")) return;
  const link = REPLAY_LINKS[code];
  const control = link && select(link);
  const firstTile = select("#panel [name=tile]");
  if (target.matches("[name=tile]")) nearestTile(target, direction)?.focus();
  else if (firstTile) firstTile.focus();
  else if (!control) return;
  else if (!event.repeat) control.click();
  event.preventDefault();
});
