// A screen with a real pointer, for browsers to open windows on.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { launch } from "./processes.js";

const PRESS_MILLIS = 50;

/** `folder` is the home of every program on the screen, and holds the screen's pixels. */
export async function startDisplay(folder) {
  const args = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir", folder];
  const xvfb = await launch("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.child.stdout, "data");
  const env = { PATH: process.env.PATH, HOME: folder, LANG: "C.UTF-8", DISPLAY: `:${Number(number)}`, NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const run = (program, words) => promisify(execFile)(program, words.map(String), { env });
  return {
    env,
    stop: xvfb.stop,

    /** Puts the one window in the top-left corner. With no window manager, it may be smaller than a browser would allow. */
    resize: ({ width, height }) =>
      run("xdotool", ["search", "--onlyvisible", "--maxdepth", 1, "--name", ".", "windowmove", "%@", 0, 0, "windowsize", "%@", width, height]),

    /** Presses each place in turn, one every `pace` milliseconds, whatever the browser is doing. */
    press(places, pace = PRESS_MILLIS) {
      const press = ([x, y]) => ["mousemove", Math.round(x), Math.round(y), "mousedown", 1, "sleep", PRESS_MILLIS / 1000, "mouseup", 1];
      return run("xdotool", places.flatMap((place) => [...press(place), "sleep", (pace - PRESS_MILLIS) / 1000]));
    },

    /** Returns a function from a place to its [red, green, blue]. Xvfb keeps the screen as an XWD file. */
    async capture() {
      const file = await readFile(join(folder, "Xvfb_screen0"));
      const [header, bytesPerRow, colours] = [0, 48, 76].map((offset) => file.readUInt32BE(offset));
      return (x, y) => {
        const start = header + colours * 12 + Math.round(y) * bytesPerRow + Math.round(x) * 4;
        return [file[start + 2], file[start + 1], file[start]];
      };
    },

    photograph: ({ x, y, width, height }, path) => run("import", ["-window", "root", "-crop", `${width}x${height}+${x}+${y}`, "+repage", path]),
  };
}
