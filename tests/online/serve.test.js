// The file server that shares the relay's process.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, readdir, rm, stat, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { serve } from "../../scripts/lib/serve.js";
import { dist } from "../../scripts/lib/shell.js";
import { removeAllBut, writeSite } from "../../scripts/lib/site-folder.js";

const [OLD, NEW] = ["help-0123456789.js", "help-abcdef0123.js"];

/** Unlike fetch, what it returns sends the path as written, and decodes nothing. */
async function start(t, folder, options) {
  const { url, close } = await serve(folder, 0, options);
  t.after(close);
  return async (address, headers) => {
    const [response] = await once(get(url, { path: address, headers }), "response");
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
}

async function scratchSite(t) {
  const top = await mkdtemp(path.join(tmpdir(), "stackwell-"));
  t.after(() => rm(top, { recursive: true }));
  const folder = path.join(top, "site");
  const build = async (files) =>
    removeAllBut(folder, await writeSite(folder, new Map(Object.entries(files))));
  await build({ "index.html": "one", [OLD]: "old" });
  return { top, folder, build, ask: await start(t, folder) };
}

const builtName = async (pattern) => (await readdir(dist)).find((name) => pattern.test(name));

test("a hashed file is immutable and an entry revalidates, with the same headers on a 304", async (t) => {
  const ask = await start(t, dist);
  for (const [name, type, caching] of [
    ["", "text/html; charset=utf-8", "no-cache"],
    ["embed.html?relay=a-0123456789.js", "text/html; charset=utf-8", "no-cache"],
    ["stackwell.js", "text/javascript; charset=utf-8", "no-cache"],
    [await builtName(/^engine-.*\.wasm$/), "application/wasm", "public, max-age=31536000, immutable"],
  ]) {
    const first = await ask(`/${name}`, { "Accept-Encoding": "br" });
    const again = await ask(`/${name}`, { "Accept-Encoding": "br", "If-None-Match": first.headers.etag });
    assert.deepEqual([first.status, first.headers["content-type"], again.status], [200, type, 304], name);
    for (const { headers } of [first, again]) {
      assert.deepEqual(
        [headers["cache-control"], headers["access-control-allow-origin"], headers.vary],
        [caching, "*", "Accept-Encoding"],
        name,
      );
    }
  }
  assert.equal((await ask("/manifest.webmanifest")).headers["content-type"], "application/manifest+json");
});

test("what is sent compressed is the build's own copy, in a form that the browser takes", async (t) => {
  const ask = await start(t, dist);
  const name = await builtName(/^engine-.*\.wasm$/);
  for (const [accepted, encoding, suffix, decode] of [
    ["gzip, deflate, br, zstd", "br", ".br", brotliDecompressSync],
    ["gzip, deflate", "gzip", ".gz", gunzipSync],
    ["gzip;q=0", undefined, "", (bytes) => bytes],
  ]) {
    const { headers, body } = await ask(`/${name}`, { "Accept-Encoding": accepted });
    assert.equal(headers["content-encoding"], encoding);
    assert.ok(body.equals(await readFile(path.join(dist, name + suffix))), accepted);
    assert.ok(decode(body).equals(await readFile(path.join(dist, name))), accepted);
  }
});

test("a running server serves the next build, and any origin can see that a file has gone", async (t) => {
  const { ask, build } = await scratchSite(t);
  const { etag } = (await ask("/", { "Accept-Encoding": "gzip" })).headers;
  await build({ "index.html": "second", [NEW]: "new" });
  const page = await ask("/", { "Accept-Encoding": "gzip", "If-None-Match": etag });
  assert.equal(String(gunzipSync(page.body)), "second");
  assert.equal(String((await ask(`/${NEW}`)).body), "new");
  const { status, headers } = await ask(`/${OLD}`, { "Accept-Encoding": "gzip, br" });
  assert.deepEqual(
    [status, headers["access-control-allow-origin"], headers["cache-control"]],
    [404, "*", "no-cache"],
  );
});

test("while builds come and go, a file is sent whole or not at all", async (t) => {
  const { ask, build } = await scratchSite(t);
  const code = "long ".repeat(50_000);
  let isBuilding = true;
  const seen = new Set();
  async function keepAsking() {
    while (isBuilding) {
      const { status, body } = await ask(`/${NEW}`);
      seen.add(`${status} ${body.length}`);
    }
  }
  const asking = Promise.all([keepAsking(), keepAsking(), keepAsking()]);
  for (let builds = 0; builds < 40 || seen.size < 2; builds++) await build(builds % 2 ? {} : { [NEW]: code });
  isBuilding = false;
  await asking;
  assert.deepEqual([...seen].sort(), [`200 ${code.length}`, "404 9"]);
});

test("a build leaves an unchanged file alone, and mends a damaged copy", async (t) => {
  const { folder, build } = await scratchSite(t);
  const [kept, damaged] = [`${OLD}.br`, `${OLD}.gz`].map((name) => path.join(folder, name));
  const before = await stat(kept);
  await writeFile(damaged, "cut short");
  await build({ [OLD]: "old" });
  const after = await stat(kept);
  assert.deepEqual([after.ino, after.mtimeMs], [before.ino, before.mtimeMs]);
  assert.equal(String(gunzipSync(await readFile(damaged))), "old");
  assert.deepEqual((await readdir(folder)).sort(), [OLD, `${OLD}.br`, `${OLD}.gz`]);
});

test("a malformed request reaches nothing outside the folder, and the server goes on", async (t) => {
  const { top, ask } = await scratchSite(t);
  await writeFile(path.join(top, "outside.txt"), "private");
  const outward = ["/../", "/%2e%2e/", "/..%2f", "/..\\", "//../"].map((way) => `${way}outside.txt`);
  for (const address of ["/%", "/%E0%A4%A", "/%00", "//", "http://[", `/${"a".repeat(5000)}`, ...outward]) {
    assert.match(String((await ask(address)).status), /^40[04]$/, address);
  }
  for (const headers of [{ Range: "bytes=2-1" }, { Range: "bytes=9-" }, { Host: "[" }, { Host: "a:99999" }]) {
    assert.ok((await ask("/", headers)).status < 500, JSON.stringify(headers));
  }
  assert.equal(String((await ask("/")).body), "one");
});

test("/health answers any origin, and is never cached", async (t) => {
  const ask = await start(t, dist, { health: async () => ({ relay: "stackwell" }) });
  const { headers, body } = await ask("/health");
  assert.deepEqual(
    [JSON.parse(body), headers["access-control-allow-origin"], headers["cache-control"]],
    [{ relay: "stackwell" }, "*", "no-cache"],
  );
});
