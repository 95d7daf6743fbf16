// A worse network than loopback.

export async function addLatency(page, latency) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 });
}

/** Keeps moves from the server until the returned function is called. */
export async function holdMoves(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const hold = (route) => (route.request().method() === "POST" ? released.then(() => route.continue()) : route.continue());
  await page.route(/\/moves$|\/live\//, hold);
  return release;
}
