// Posting a form as a visitor without drawing a page, which is how tests get to a position quickly.

import assert from "node:assert/strict";
import { PATIENCE } from "./until.js";

/** Returns the address that the answer leads to. */
export async function post(page, path, form = {}) {
  // A post may deal the daily, which takes seconds even when no browser has a higher priority.
  const response = await page.request.post(path, { form, maxRedirects: 0, timeout: 4 * PATIENCE });
  assert.equal(response.status(), 303, `POST ${path} ${JSON.stringify(form)}`);
  return response.headers().location;
}

/** Gives each request of a Playwright client its own connection. The server may be closing one that was kept. */
export function withoutKeepAlive(client) {
  const fetch = client.fetch.bind(client);
  client.fetch = (url, options = {}) => fetch(url, { ...options, headers: { ...options.headers, connection: "close" } });
  return client;
}
