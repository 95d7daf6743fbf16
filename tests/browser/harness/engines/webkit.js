// WebKitGTK's MiniBrowser without scripts, driven by WebDriver. It makes no requests of its own.

import { once } from "node:events";
import { createServer } from "node:net";
import { launch } from "../processes.js";
import { until } from "../until.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(env) {
  const port = await freePort();
  const driver = await launch("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env: { ...env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" } });

  async function send(path, body, patience = 30_000) {
    const options = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(patience) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until("WebKit's driver to start", () => send("/status"));
  const alwaysMatch = { "pageLoadStrategy": "none", "webkitgtk:browserOptions": { args: ["--automation", "--enable-javascript=false"] } };
  const session = `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  return {
    navigate: (url) => send(`${session}/url`, { url }),
    // The driver never answers a script whose page is replaced under it.
    execute: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }, 5000),
    addCookie: (cookie) => send(`${session}/cookie`, { cookie }),
    stop: driver.stop,
  };
}
