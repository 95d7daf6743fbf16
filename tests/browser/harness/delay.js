// A slow network for any browser: a proxy on loopback that holds every byte back, both ways.

import { once } from "node:events";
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
