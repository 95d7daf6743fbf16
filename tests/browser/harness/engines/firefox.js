// Firefox as Tor Browser sets it at Safest: no scripts and no SVG. It is driven by Marionette, its own WebDriver.

import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { launch } from "../processes.js";
import { until } from "../until.js";

const PREFERENCES = {
  "javascript.enabled": false,
  "svg.disabled": true,
  "marionette.port": 0,
  // No window manager gives the window the focus.
  "focusmanager.testmode": true,
  "toolkit.legacyUserProfileCustomizations.stylesheets": true,
  // Marionette switches most background requests off, and without names the rest have nowhere to go.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

// The toolbars would keep the window wider than a phone.
const BARE_WINDOW = ":root { min-width: 0 !important; } #navigator-toolbox, #statuspanel { visibility: collapse !important; }";

/** Each message is its length in bytes, a colon, and JSON. The first is a greeting. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    if (start === 0 || bytes.length < start + Number(bytes.subarray(0, start - 1))) continue;
    yield JSON.parse(bytes.subarray(start));
    bytes = Buffer.alloc(0);
  }
}

export async function startFirefox(env) {
  const profile = join(env.HOME, "profile");
  await mkdir(join(profile, "chrome"), { recursive: true });
  await writeFile(join(profile, "chrome/userChrome.css"), BARE_WINDOW);
  await writeFile(join(profile, "user.js"), Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`));
  const firefox = await launch(process.env.FIREFOX_BIN ?? "firefox-esr", ["--marionette", "--no-remote", "--profile", profile, "about:blank"], {
    env: { ...env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  });
  const port = await until("Firefox to start", async () => Number(await readFile(join(profile, "MarionetteActivePort"))));
  const socket = connect({ host: "127.0.0.1", port, noDelay: true });
  socket.setTimeout(60_000, () => socket.destroy(new Error("Firefox has been silent for a minute")));
  await once(socket, "connect");
  const messages = messagesOf(socket);
  await messages.next();

  async function send(command, parameters) {
    const text = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }

  await send("NewSession", { pageLoadStrategy: "none" });
  return {
    navigate: (url) => send("Navigate", { url }),
    execute: (script) => send("ExecuteScript", { script: `return ${script}`, args: [] }),
    addCookie: (cookie) => send("AddCookie", { cookie }),
    stop() {
      socket.destroy();
      return firefox.stop();
    },
  };
}
