// Taps at a steady pace in a real window, made whether or not the page keeps up.

import { flatBoard, startBoard, tileButton } from "./tiles.js";

export const TAPS = [...Array(50).keys()];

/** Shows a board whose tiles are all free, with `query` on its address. Returns the place of each of `TAPS`. */
export async function openFlatBoard(window, query) {
  await window.goto((await startBoard(window, flatBoard(20))) + query);
  const places = [];
  for (const id of TAPS) places.push(await window.find(tileButton(id)));
  return places;
}
