// Real blogs, made from the recipes in docs/blogs.md and built under a sub-path.
import assert from "node:assert/strict";
import { readFile, readdir, stat } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { ensureProgram } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import * as h from "../browser/harness.js";
import { run, scratch, startServer, userEnv, withoutRust, writeFiles } from "../package/project.js";

const env = { ...withoutRust(userEnv), ASTRO_TELEMETRY_DISABLED: "1" };
const packed = await run(root, ["npm", "pack", "--silent", "--pack-destination", scratch]);
const tarball = path.join(scratch, packed.trim().split("\n").at(-1));

/** The code blocks under a heading. */
function recipe(heading) {
  const section = h.source("docs/blogs.md").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
  return new MarkdownIt()
    .parse(section, {})
    .flatMap(({ type, content }) => (type === "fence" ? content : []));
}

const POST = `---\ntitle: Spins\n---\n\nSome words.\n\n${recipe("Fences")[0]}`;
const BAD_POST = POST.replace("#...######", "#...#####");
const npx = (...words) => ["npx", "--no", "--", ...words];

/** Each builds into out/blog/, and shows the post at `address`. */
const BLOGS = {
  Hexo: {
    packages: [
      "hexo@8",
      "hexo-renderer-marked",
      "hexo-renderer-ejs",
      "hexo-theme-landscape",
      "hexo-renderer-stylus",
    ],
    files: {
      "package.json": JSON.stringify({ hexo: { version: "8" } }),
      "_config.yml": "url: http://127.0.0.1/blog\npublic_dir: out/blog\npermalink: :title/\ntheme: landscape",
      "scripts/stackwell.js": recipe("Hexo")[0],
    },
    post: "source/_posts/spins.md",
    address: "spins/",
    // A plain copy in the sources must not break the build either.
    commands: [npx("stackwell", "copy", "source/copied"), npx("hexo", "generate", "--bail")],
  },
  VitePress: {
    packages: ["vitepress@1"],
    files: {
      ".vitepress/config.mjs": recipe("VitePress")[0].replace(
        "default {",
        `default { base: "/blog/", outDir: "out/blog",`,
      ),
      ".vitepress/theme/index.js": recipe("VitePress")[1],
    },
    post: "spins.md",
    address: "spins.html",
    commands: [npx("vitepress", "build")],
  },
  Astro: {
    packages: ["astro@5"],
    files: {
      "astro.config.mjs": recipe("Astro")[0].replace(
        "default {",
        `default { base: "/blog", outDir: "out/blog",`,
      ),
      "src/Post.astro": `<html><body><slot />${recipe("Astro")[1]}</body></html>`,
      "src/pages/spins.astro": `---\nimport Post from "../Post.astro";\nimport { Content } from "../spins.md";\n---\n<Post><Content /></Post>`,
    },
    post: "src/spins.md",
    address: "spins/",
    commands: [npx("astro", "build")],
  },
  Hugo: {
    packages: [],
    files: {
      "hugo.toml": `baseURL = "http://127.0.0.1/blog/"\npublishDir = "out/blog"`,
      "layouts/_default/single.html": "<!doctype html>{{ .Content }}",
      "layouts/_default/_markup/render-codeblock-stackwell.html": recipe("Hugo")[1],
      "layouts/_default/_markup/render-codeblock-fumen.html": recipe("Hugo")[1],
    },
    post: "content/spins.md",
    address: "spins/",
    commands: [
      ...recipe("Hugo")[0]
        .trim()
        .split("\n")
        .map((line) => npx(...line.split(" ").slice(1))),
      [ensureProgram("hugo")],
    ],
  },
};

async function build(folder, { commands }) {
  for (const command of commands) await run(folder, command, env);
}

/** A theme's own scripts and fonts, from other hosts, are left out. */
async function visit(t, folder, address, options) {
  const server = await serve(path.join(folder, "out"));
  t.after(server.close);
  const context = await h.site.browser.newContext(options);
  t.after(() => context.close());
  await context.route(
    (url) => !url.href.startsWith(server.url),
    (route) => route.abort(),
  );
  const page = await context.newPage();
  await page.goto(`${server.url}blog/${address}`);
  return page;
}

async function playAGame(page) {
  await page.locator("stackwell-game").scrollIntoViewIfNeeded();
  await h.buttonNamed(page, "Play").waitFor();
  assert.equal(await page.getByRole("button", { name: /Learn|Records|friends/ }).count(), 0);
  await h.buttonNamed(page, "Play").click();
  await h.running(page);
  await h.topOut(page);
}

for (const [name, blog] of Object.entries(BLOGS)) {
  const folder = path.join(scratch, name);

  test(`${name}: a figure and a game play, and the pictures show without scripts`, async (t) => {
    await writeFiles(folder, { "package.json": "{}", ...blog.files, [blog.post]: POST });
    await run(
      folder,
      ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", tarball, ...blog.packages],
      env,
    );
    await build(folder, blog);

    const still = await visit(t, folder, blog.address, { javaScriptEnabled: false });
    const widths = await still
      .locator("stackwell-figure img")
      .evaluateAll((all) => all.map((image) => image.naturalWidth));
    assert.deepEqual(widths, [220, 160]);

    const page = await visit(t, folder, blog.address);
    await page.locator("stackwell-figure svg").first().click();
    await page.locator(".playing:not(.starting)").waitFor();
    assert.equal((await h.state(page)).goal, "tspin-double");
    await page.getByRole("button", { name: "Back to the picture" }).click();
    await playAGame(page);

    const files = await readdir(path.join(folder, "out"), { recursive: true });
    for (const file of files) assert.ok((await stat(path.join(folder, "out", file))).size < 2e6, file);
  });

  test(`${name}: a bad fence names its file and line`, async () => {
    await writeFiles(folder, { [blog.post]: BAD_POST });
    await assert.rejects(build(folder, blog), /spins\.md:7: board row 2 has 9 cells/);
  });
}

for (const [name, program, address] of [
  ["VitePress", "vitepress", "spins.html"],
  ["Astro", "astro", "spins/"],
]) {
  test(`${name}: a figure plays under the dev server`, async (t) => {
    const folder = path.join(scratch, name);
    await writeFiles(folder, { [BLOGS[name].post]: POST });
    const server = await startServer(t, folder, npx(program, "dev", "--host", "127.0.0.1"), env);
    const page = await (await h.newContext(t)).newPage();
    await page.goto(`${server}blog/${address}`);
    await page.locator("stackwell-figure svg").first().click();
    await page.locator(".playing:not(.starting)").waitFor();
  });
}

test("VitePress: an import and a tag in a post need no theme", async (t) => {
  const folder = path.join(scratch, "VitePress");
  await writeFiles(folder, {
    ".vitepress/theme/index.js": `export { default } from "vitepress/theme";`,
    "spins.md": `<script setup>\nimport "stackwell";\n</script>\n\n<stackwell-game mode="sprint"></stackwell-game>`,
  });
  await build(folder, BLOGS.VitePress);
  await playAGame(await visit(t, folder, "spins.html"));
});

test("the Chinese README has the same Hexo recipe", async () => {
  assert.ok((await readFile(path.join(root, "README.zh-CN.md"), "utf8")).includes(recipe("Hexo")[0]));
});
