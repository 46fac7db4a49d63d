import assert from "node:assert/strict";
import { test } from "node:test";
import { iframe, link, shortcode, tag } from "../../www/features/publish/builder/snippets.js";
import { isLocal } from "../../www/ui/site.js";

const site = "https://example.org/games/index.html?mode=classic#top";
const embed = (attributes, label = "Play") => ({ attributes, site, label });

test("a link keeps a fumen's plus signs and a board's garbage", () => {
  const attributes = { fumen: "v115@a+b/c?d", board: "##..######/I........." };
  const url = new URL(link(embed(attributes)));
  assert.equal(url.origin + url.pathname + url.hash, "https://example.org/games/embed.html");
  assert.deepEqual(Object.fromEntries(url.searchParams), attributes);
});

test("the tag loads this site's script, reserves its height and falls back to the link", () => {
  assert.equal(
    tag(embed({ mode: "classic", lang: "en" })),
    `<script type="module" src="https://example.org/games/stackwell.js"></script>
<stackwell-game mode="classic" lang="en" style="display:block;height:560px">
  <a href="https://example.org/games/embed.html?mode=classic&amp;lang=en">Play</a>
</stackwell-game>`,
  );
  assert.match(tag(embed({ board: "#........." })), /height:420px/);
});

test("text cannot become markup, a template or a Markdown paragraph", () => {
  const awkward = embed({ fumen: 'a"<b>&\n\n{{c}}' }, '"<i>');
  assert.match(tag(awkward), /fumen="a&quot;&lt;b&gt;&amp;&#10;&#10;&#123;&#123;c&#125;&#125;"/);
  assert.match(tag(awkward), />&quot;&lt;i&gt;<\/a>/);
  assert.match(
    iframe(awkward),
    /title="&quot;&lt;i&gt;" .* allow="fullscreen; gamepad; clipboard-write[^"]*" loading="lazy">/,
  );
  assert.equal(
    shortcode(embed({ fumen: 'a"\nb', queue: "T" })),
    '{{< stackwell fumen="a\\" b" queue="T" >}}',
  );
});

test("addresses that readers cannot reach are recognised", () => {
  for (const local of ["http://127.0.0.1:8080/", "http://localhost/", "http://[::1]/", "file:///a/b.html"])
    assert.equal(isLocal(local), true, local);
  for (const open of [site, "https://localhost.example.org/", "https://127.example.org/"])
    assert.equal(isLocal(open), false, open);
});
