// Worse networks for any browser: proxies on loopback that hold bytes back.

import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";

function relay(from, to, millis) {
  from.on("data", (bytes) => setTimeout(() => to.write(bytes), millis));
  from.on("close", () => setTimeout(() => to.end(), millis));
  from.on("error", () => from.destroy());
}

/** Returns an origin that leads to `origin`, with a round trip of `roundTrip` milliseconds. */
export async function startDelay(origin, roundTrip) {
  const { hostname, port } = new URL(origin);
  const sockets = [];
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: hostname, port, noDelay: true });
    sockets.push(browser, server);
    relay(browser, server, roundTrip / 2);
    relay(server, browser, roundTrip / 2);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${proxy.address().port}`,
    stop() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Returns an origin that leads to `origin`, and passes on only the first `chunks` pieces of a live board's stream. */
export async function startBuffer(origin, chunks) {
  const proxy = createHttpServer((asked, answer) => {
    const onward = request(origin + asked.url, { method: asked.method, headers: asked.headers }, (answered) => {
      let left = asked.url.includes("/live/") ? chunks : Infinity;
      answer.writeHead(answered.statusCode, answered.headers);
      answered.on("data", (bytes) => left-- > 0 && answer.write(bytes));
      answered.on("close", () => answer.end());
    });
    asked.pipe(onward).on("error", () => answer.destroy());
    answer.on("close", () => onward.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${proxy.address().port}`, stop: () => proxy.close().closeAllConnections() };
}
