// A blog on an origin of its own, which loads the game from the site's.
import { createServer } from "node:http";
import * as h from "./harness.js";

export const script = () => `<script type="module" src="${h.site.url}stackwell.js"></script>`;

export async function openBlog(t, body, { csp, ...options } = {}) {
  const server = createServer((request, response) => {
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      ...(csp && { "Content-Security-Policy": csp }),
    });
    response.end(
      `<!doctype html><html lang="en"><title>Blog</title><meta name="viewport" content="width=device-width">${body}`,
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  const page = await (await h.newContext(t, options)).newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`http://localhost:${server.address().port}/`);
  return { page, requests };
}
