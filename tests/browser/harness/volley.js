// Taps at a steady pace in a real window, made whether or not the page keeps up.

import { show } from "./frame.js";
import { flatBoard, startBoard, tileButton } from "./tiles.js";

export const TAPS = [...Array(50).keys()];

/** Shows a board whose tiles are all free. Returns the place of each of `TAPS`. */
export async function openFlatBoard(window) {
  await show(window, await startBoard(window, flatBoard(20)));
  const places = [];
  for (const id of TAPS) places.push(await window.find(tileButton(id)));
  return places;
}
