// Posting a form as a visitor without drawing a page, which is how tests get to a position quickly.

import assert from "node:assert/strict";

/** Returns the address that the answer leads to. */
export async function post(page, path, form = {}) {
  // The server may be closing an idle connection just as it is used again. A browser retries then too.
  const response = await page.request.post(path, { form, maxRedirects: 0, maxRetries: 1 });
  assert.equal(response.status(), 303, `POST ${path} ${JSON.stringify(form)}`);
  return response.headers().location;
}
