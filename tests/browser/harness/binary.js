// The program under test, which the caller has built.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BINARY = process.env.SHEEPSTACK_BIN ?? fileURLToPath(new URL("../../../target/debug/sheepstack", import.meta.url));

/** Tile ids in a winning order, for the game that the same mode and seed start. */
export function solutionOf({ mode, seed }) {
  return JSON.parse(execFileSync(BINARY, ["deal", "--mode", mode, "--seed", String(seed)])).solution;
}

async function serve(data, address, flags) {
  const server = spawn(BINARY, ["--listen", address, "--data", data, "--rate-limit", "off", ...flags]);
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const exit = once(server, "close");
  const failure = exit.then(() => Promise.reject(new Error(`${BINARY} stopped before it was ready:\n${log}`)));
  const [greeting] = await Promise.race([once(server.stdout, "data"), failure]);
  return {
    address: String(greeting).match(/http:\/\/([\d.:]+)/)[1],
    async kill(signal = "SIGKILL") {
      server.kill(signal);
      await exit;
    },
  };
}

/** Serves an empty database on a free port. */
export async function startServer(flags = []) {
  const data = await mkdtemp(join(tmpdir(), "sheepstack-"));
  let running = await serve(data, "127.0.0.1:0", flags);
  return {
    origin: `http://${running.address}`,
    newHostKey: () => String(execFileSync(BINARY, ["host-key", "--data", data])).trim().split("\n").at(-1),
    async restart(signal) {
      await running.kill(signal);
      running = await serve(data, running.address, flags);
    },
    async stop() {
      await running.kill();
      await rm(data, { recursive: true });
    },
  };
}
