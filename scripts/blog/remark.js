// stackwell/remark
import { existsSync, readFileSync } from "node:fs";
import { blockOf, elementAt, isOurs, linesBefore } from "./fence.js";
import { Sections } from "./sections.js";

/** @returns {(tree: import("mdast").Root, file: { path?: string, value?: unknown }) => void} */
export default function stackwell() {
  return (tree, { path, value } = {}) => {
    const sections = new Sections();
    // Astro takes the front matter off first.
    const before = path && existsSync(path) ? linesBefore(readFileSync(path, "utf8"), String(value)) : 0;
    /** @param {import("mdast").Parent} parent */
    function visit({ children }) {
      for (const [index, node] of children.entries()) {
        if (node.type === "html") sections.write(node.value);
        if ("children" in node) visit(node);
        if (node.type !== "code" || !isOurs(node.lang ?? "")) continue;
        const fence = { info: `${node.lang} ${node.meta ?? ""}`, body: node.value, mirror: sections.mirror };
        const figure = elementAt(fence, path, before + (node.position?.start.line ?? 1));
        // The HTML is for writing Markdown again. The elements are for rehype and MDX, which drop raw HTML.
        const data = { hName: "p", hProperties: { className: ["stackwell-fence"] }, hChildren: [figure] };
        children[index] = { type: "paragraph", children: [{ type: "html", value: blockOf(figure) }], data };
      }
    }
    visit(tree);
  };
}
