// Whatever is listed here stays supported.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { dist } from "../../scripts/lib/shell.js";
import * as h from "./harness.js";

test("the public names are these and no others", async (t) => {
  const page = await h.openPage(t, { init: () => (window.globalsAtFirst = Object.keys(window)) });
  const found = await page.evaluate(async () => {
    const [core, element] = await Promise.all([import("./core.js"), import("./stackwell.js")]);
    const Element = customElements.get("stackwell-game");
    const names = (object) =>
      Object.getOwnPropertyNames(object)
        .filter((name) => !(name in Function))
        .sort()
        .join(" ");
    return {
      core: Object.keys(core).join(" "),
      Game: names(core.Game),
      game: names(core.Game.prototype),
      script: Object.keys(element).join(" "),
      element: names(Element.prototype),
      attributes: Element.observedAttributes.join(" "),
      globals: Object.keys(window).filter(
        (name) => !window.globalsAtFirst.includes(name) && !/^(globalsAtFirst|__)/.test(name),
      ),
    };
  });
  assert.deepEqual(found, {
    core: "Game coverSetups decodeFumen encodeFumen findSetups init readReplay renderFigure reviewReplay solvePerfectClear",
    Game: "fromReplay",
    game: "field free input replay state tick",
    script: "",
    element: "attributeChangedCallback connectedCallback disconnectedCallback focus game pause start",
    attributes:
      "mode rules seed board queue hold fumen page goal replay relay drill flips lang theme standalone",
    globals: [],
  });
});

test("only the entry files have names without a content hash", () => {
  const entries = readdirSync(dist).filter(
    (name) => !/-[0-9a-f]{10}\./.test(name) && !/\.(d\.ts|br|gz)$/.test(name),
  );
  assert.equal(
    entries.join(" "),
    "core.js embed.html example.html figure.js index.html licences.txt linked.html manifest.webmanifest preview.png service-worker.js solutions.js stackwell.html stackwell.js",
  );
});
