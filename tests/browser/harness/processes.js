// Programs that a test starts and must end.

import { spawn } from "node:child_process";
import { once } from "node:events";

// An interrupted run must reach its exit handlers too.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Starts a program in a process group of its own, so that `stop` also ends whatever it started. */
export async function launch(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options, detached: true });
  await once(child, "spawn");
  const exit = once(child, "exit");
  const kill = () => {
    try {
      process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group has ended already.
    }
  };
  process.once("exit", kill);
  return {
    child,
    async stop() {
      process.off("exit", kill);
      kill();
      await exit;
    },
  };
}
