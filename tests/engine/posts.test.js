// Fences and the commands, on posts as people write and save them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import MarkdownIt from "markdown-it";
import rehypeStringify from "rehype-stringify";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { encodeFumen, renderFigure } from "../../dist/core.js";
import forMarkdownIt from "../../scripts/blog/markdown-it.js";
import forRemark from "../../scripts/blog/remark.js";
import { root } from "../../scripts/lib/shell.js";

const FINISHED = "v115@9gF8ilwhF8glRpwhG8RpwhI8whJeAgH";
const WITH_PLUS = "v115@RhB8HeB8Re+NJ";

function folderOf(t, files) {
  const folder = mkdtempSync(path.join(tmpdir(), "stackwell-posts-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(path.join(folder, name), contents);
  const run = (...args) =>
    spawnSync(process.execPath, [path.join(root, "scripts/stackwell.js"), ...args], {
      cwd: folder,
      encoding: "utf8",
    });
  const read = (name) => readFileSync(path.join(folder, name), "utf8");
  const pictures = () =>
    JSON.parse(read("figures/index.json")).map(({ line, image }) => [line, read(`figures/${image}`)]);
  return { folder, run, read, pictures };
}

const RENDERERS = {
  "markdown-it": (text, file) => new MarkdownIt().use(forMarkdownIt).render(text, { path: file }),
  remark: (value, file) =>
    String(
      unified()
        .use(remarkParse)
        .use(forRemark)
        .use(remarkRehype)
        .use(rehypeStringify)
        .processSync({ value, path: file }),
    ),
};
const picturesIn = (html) =>
  [...html.matchAll(/base64,([^"]+)/g)].map(([, data]) => String(Buffer.from(data, "base64")));

for (const [name, render] of Object.entries(RENDERERS)) {
  test(`${name}: a fence becomes a figure that holds its picture, and its words stay text`, async () => {
    const html = render(
      `~~~fumen {size=10 caption=“<b> {{x}}”}\r\n${FINISHED}\r\n~~~\n\n> ~~~stackwell grid\n> .T.\n> TTT\n> ~~~\n\n~~~js\n1\n~~~`,
    );
    assert.deepEqual(picturesIn(html), [
      await renderFigure({ fumen: FINISHED, size: 10, caption: "<b> {{x}}" }),
      await renderFigure({ board: ".T./TTT", grid: true }),
    ]);
    assert.match(html, /<stackwell-figure grid(="")? board=".T.\/TTT">[^]*language-js/);
  });

  test(`${name}: a bad fence names its file, line and cause`, () => {
    for (const [fence, cause] of [
      ["fumen\nv115@9g", "fumen page 1 is cut off"],
      ["stackwell goal=tsd\n..........", "goal must be one of"],
      ["stackwell szie=3\n..........", '"szie" is not an attribute'],
      ['stackwell caption="open\n..........', "a quotation mark is missing"],
      ["stackwell background=blu\n..........", "background must be a colour"],
      ["stackwell mode=sprnt", "mode must be one of"],
    ])
      assert.throws(() => render(`# A\n\n~~~${fence}\n~~~`, "a.md"), {
        message: new RegExp(`^a.md:3: ${cause}`),
      });
  });
}

test("a section's mirror reaches the pictures that are drawn at build time", async (t) => {
  const fence = `~~~fumen\n${FINISHED}\n~~~\n\n`;
  const post = `<div data-stackwell-mirror>\n\n${fence}</div>\n\n${fence}`;
  const wanted = [
    await renderFigure({ fumen: FINISHED, mirror: true }),
    await renderFigure({ fumen: FINISHED }),
  ];
  assert.deepEqual(picturesIn(new MarkdownIt({ html: true }).use(forMarkdownIt).render(post)), wanted);
  assert.deepEqual(picturesIn(RENDERERS.remark(post)), wanted);
  const { run, pictures } = folderOf(t, { "a.md": post });
  run("figures", "a.md");
  assert.deepEqual(pictures(), [
    [3, wanted[0]],
    [9, wanted[1]],
  ]);
});

test("the command reads a post as a browser would, in UTF-16 too", async (t) => {
  const post = [
    FINISHED.replace("@", "\\@"),
    `${FINISHED}.Then more.`,
    WITH_PLUS.replaceAll("+", "&#43;"),
    WITH_PLUS.replaceAll("+", "\\+"),
    `<stackwell-figure fumen="${FINISHED}" caption="a &mdash; b"><a href="?${FINISHED}">link</a></stackwell-figure>`,
    `{{< stackwell fumen="${FINISHED}" goal="tetris" >}}`,
  ];
  const [plain, plus] = [await renderFigure({ fumen: FINISHED }), await renderFigure({ fumen: WITH_PLUS })];
  const captioned = await renderFigure({ fumen: FINISHED, caption: "a — b" });
  const puzzle = await renderFigure({ board: "######..../######..../#######.../#########." });
  for (const encoding of ["utf8", "utf16le"]) {
    const { run, pictures } = folderOf(t, {
      "a.md": Buffer.from(`\ufeff${post.join("\r\n\r\n")}`, encoding),
    });
    assert.equal(run("figures", "a.md").status, 0);
    assert.deepEqual(
      pictures(),
      [plain, plain, plus, plus, captioned, puzzle].map((svg, index) => [2 * index + 1, svg]),
    );
  }
});

test("a file has every page, and any colour", async (t) => {
  const fumen = await encodeFumen(Array.from({ length: 101 }, () => ({ board: ["#........."] })));
  const tags = ["rebeccapurple", "hsl(40deg 100% 90%)", "rgb(0 0 0 / 10%)"].map(
    (colour) => `<stackwell-figure board=".........." background="${colour}"></stackwell-figure>`,
  );
  const { run, pictures } = folderOf(t, { "a.html": fumen + tags.join("") });
  run("figures", "a.html");
  const [long, ...coloured] = pictures().map(([, svg]) => svg);
  assert.equal(long.match(/class="tile"/g).length, 101);
  const middleOf = (svg) => [
    ...new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels.subarray(9240, 9244),
  ];
  assert.deepEqual(coloured.map(middleOf), [
    [102, 51, 153, 255],
    [255, 238, 203, 255],
    [0, 0, 0, 25],
  ]);
});

test("a copy has what pages load and nothing that a template would read, and touches only its own files", (t) => {
  const { folder, run, read } = folderOf(t, { "index.html": "mine" });
  assert.match(run("copy", ".").stderr, /index.html is already there/);
  assert.deepEqual([read("index.html"), run("copy", "blog").status], ["mine", 0]);
  const names = readdirSync(path.join(folder, "blog"));
  assert.deepEqual(
    names.filter((name) => /service-worker|stackwell.html|example|^core|\.(png|br|gz)$/.test(name)),
    [],
  );
  assert.doesNotMatch(read("blog/index.html") + read("blog/embed.html"), /\{[{#%]/);
  for (const name of ["notes.txt", "old-0123456789.js"]) writeFileSync(path.join(folder, "blog", name), "");
  writeFileSync(path.join(folder, "blog/copied.txt"), `${read("blog/copied.txt")}old-0123456789.js\n`);
  run("copy", "blog");
  assert.deepEqual(readdirSync(path.join(folder, "blog")).sort(), [...names, "notes.txt"].sort());
});
