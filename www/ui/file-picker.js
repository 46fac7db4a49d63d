import { h } from "../base/dom.js";
import { button, primary } from "./widgets.js";

/**
 * A button, and the hidden input behind it. It names no type, since iOS greys out an extension that it does not know.
 * @param {string} label
 * @param {(files: File[]) => unknown} onChoose
 * @param {{ isPrimary?: boolean, takesMany?: boolean }} [terms]
 */
export function filePicker(label, onChoose, { isPrimary, takesMany } = {}) {
  function onchange() {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onChoose(files);
  }
  const input = h("input", { type: "file", hidden: true, multiple: takesMany, onchange });
  return [(isPrimary ? primary : button)(label, () => input.click()), input];
}
