// WebDriver commands for the system's Firefox. Playwright drives only its own patched build, and Debian 12 has
// no geckodriver, so this speaks Marionette, which is built in: JSON over TCP, each message led by "length:".
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { launch, until } from "./processes.js";

const commands = {
  navigate: "WebDriver:Navigate",
  refresh: "WebDriver:Refresh",
  execute: "WebDriver:ExecuteScript",
  actions: "WebDriver:PerformActions",
  frame: "WebDriver:SwitchToFrame",
  screenshot: "WebDriver:TakeScreenshot",
  session: "WebDriver:NewSession",
};

const preferences = { "marionette.port": 0, "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 };

export async function startFirefox(home, env) {
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(home, "user.js"), lines.join(""));
  const { stop } = await launch(
    process.env.FIREFOX ?? "firefox-esr",
    ["--marionette", "--no-remote", "--profile", home],
    { env },
  );
  const port = await until("Firefox", () => readFile(join(home, "MarionetteActivePort"), "utf8"));
  const socket = connect(Number(port), "127.0.0.1");

  let received = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    received = Buffer.concat([received, chunk]);
    const start = received.indexOf(":") + 1;
    // Commands are sent one at a time, so the buffer never holds more than one message.
    if (start === 0 || received.length < start + parseInt(received.toString("latin1", 0, start))) return;
    socket.emit("message", JSON.parse(received.toString("utf8", start)));
    received = Buffer.alloc(0);
  });
  await once(socket, "message");

  let id = 0;
  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, ++id, commands[command], parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [[, , error, result]] = await once(socket, "message");
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }

  await send("session");
  return {
    send,
    stop() {
      socket.destroy();
      return stop();
    },
  };
}
