// WebDriver commands for WebKitGTK, which is Safari's engine.
import { serve } from "../../scripts/site/server.js";
import { launch, until } from "./processes.js";

const paths = {
  navigate: "url",
  refresh: "refresh",
  execute: "execute/sync",
  actions: "actions",
  frame: "frame",
  screenshot: "screenshot",
};

export async function startWebKit(_home, env) {
  // The driver cannot choose a port and say which, so take one that has just been free.
  const placeholder = await serve(async () => undefined);
  placeholder.close();
  const driver = await launch("WebKitWebDriver", [`--port=${new URL(placeholder.url).port}`], { env });

  async function request(method, path, parameters) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(placeholder.url + path, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until("WebKitWebDriver", () => request("GET", "status"));
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return {
    send: (command, parameters = {}) =>
      request(
        command === "screenshot" ? "GET" : "POST",
        `session/${sessionId}/${paths[command]}`,
        parameters,
      ),
    async stop() {
      await request("DELETE", `session/${sessionId}`).finally(driver.stop);
    },
  };
}
