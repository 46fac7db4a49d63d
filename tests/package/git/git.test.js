// Installs from a repository that holds the working tree's files. Slow: the crate compiles from nothing.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../../scripts/lib/shell.js";
import { install, run, scratch, testInstalled, userEnv, writeFiles } from "../project.js";

const repository = path.join(scratch, "stackwell");
const address = pathToFileURL(repository).href;

const listed = await run(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
for (const file of listed.split("\0").filter((name) => name && existsSync(path.join(root, name))))
  await cp(path.join(root, file), path.join(repository, file));
const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"];
await run(repository, [...git, "init", "--quiet"]);
await run(repository, [...git, "add", "."]);
await run(repository, [...git, "commit", "--quiet", "--no-gpg-sign", "--message", "Snapshot"]);

const blog = path.join(scratch, "blog");
let installing;
testInstalled(() => (installing ??= install(blog, `git+${address}`).then(() => blog)), userEnv);

test("npm install in a clone builds nothing", async () => {
  await run(repository, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"]);
  const made = ["node_modules", "dist", "target"].filter((name) => existsSync(path.join(repository, name)));
  assert.deepEqual(made, ["node_modules"]);
});

test("the crate works as a git dependency", async () => {
  const folder = path.join(scratch, "crate");
  await writeFiles(folder, {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nstackwell = { git = "${address}" }\n`,
    "src/main.rs": `
      use stackwell::game::{Action, Command};
      use stackwell::options::{Options, Value};

      fn main() -> Result<(), stackwell::Error> {
          let mut options = Options::default();
          options.set("board", Value::Text("###....###"))?;
          options.set("queue", Value::Text("IT"))?;
          let mut session = stackwell::replay::Session::record(options, 1);
          session.apply(Command::Press(Action::HardDrop), 12);
          print!("{}", session.game().table().lines);
          Ok(())
      }`,
  });
  assert.equal(await run(folder, ["cargo", "run", "--quiet"]), "1");
});
