// Starting and stopping the programs that the tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Calls `attempt` until it gives something truthy without throwing. */
export async function until(what, attempt, seconds = 90) {
  let cause;
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** Starts a program in a process group of its own, so that `stop` ends its children too. */
export async function launch(program, args, options = {}) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  await once(child, "spawn");
  const kill = () => {
    try {
      process.kill(-child.pid, "SIGTERM");
    } catch {
      // It has already gone.
    }
  };
  const exited = once(child, "exit");
  process.once("exit", kill);
  return {
    child,
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
    },
  };
}

// Ctrl+C does not reach other process groups, and by default it skips the exit handlers.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Without a display, neither browser has WebGL. */
export async function startDisplay() {
  const { child, stop } = await launch(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "1000x900x24", "-nolisten", "tcp"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [number] = await once(child.stdout, "data");
  return { name: `:${String(number).trim()}`, stop };
}
