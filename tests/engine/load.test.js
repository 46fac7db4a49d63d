import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Game, init } from "../../dist/core.js";

test("each way of failing to load has its code, and a retry can succeed", async (context) => {
  const { mock } = context;
  const { WebAssembly } = globalThis;
  globalThis.WebAssembly = undefined;
  await assert.rejects(init(), { code: "unsupported" }).finally(() => (globalThis.WebAssembly = WebAssembly));

  mock.method(WebAssembly, "compile", () => Promise.reject(new WebAssembly.CompileError("refused")));
  await assert.rejects(init(), { code: "blocked" });
  mock.restoreAll();

  mock.method(fs.promises, "readFile", () => Promise.reject(new Error("no such file")));
  await assert.rejects(init(), { code: "download", message: /no such file/ });
  mock.restoreAll();

  mock.method(fs.promises, "readFile", async () => Buffer.from("<!doctype html>"));
  await assert.rejects(init(), { code: "damaged" });
  mock.restoreAll();

  const reads = mock.method(fs.promises, "readFile").mock;
  await Promise.all([init(), init()]);
  await init();
  assert.equal(reads.callCount(), 1);
  assert.equal(new Game().state().time, 0);
});
