// Opens live boards through a proxy on loopback, as browsers do over HTTP/2, and prints the memory of two processes.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";

const [port, certificate, boards, game, proxy] = process.argv.slice(2);
const TLS = { host: "127.0.0.1", servername: "sheep.test", ca: readFileSync(certificate) };
/** Time for a few heartbeats. */
const SETTLING = 6000;

async function openBoard() {
  const browser = connect(`https://sheep.test:${port}`, TLS);
  const [started] = await once(browser.request({ ":method": "POST", ":path": "/games" }).end("mode=puzzle").resume(), "response");
  const headers = { "cookie": started["set-cookie"][0].split(";")[0], "sec-fetch-mode": "navigate" };
  const page = (await browser.request({ ":path": started.location, ...headers }).toArray()).join("");
  const [address] = page.match(/\/games\/\w+\/live\/\w+/);
  await once(browser.request({ ":path": address, "accept-encoding": "gzip", ...headers }), "data");
}

const megabytes = (id) => Math.round(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024);

for (let opened = 0; opened < boards; opened += 4) await Promise.all([1, 2, 3, 4].map(openBoard));
await sleep(SETTLING);
console.log(`${boards} boards: the game has taken ${megabytes(game)} MB at most, and the proxy ${megabytes(proxy)} MB`);
process.exit();
