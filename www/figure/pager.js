// Turns a figure's pages: by buttons and arrow keys, or by itself.
import { h, listen } from "../base/dom.js";
import { onAbort } from "../base/lifetime.js";
import { messages, translator } from "../base/text.js";

const PAGER_TEXT = messages({ previous: ["Previous page", "上一页"], following: ["Next page", "下一页"] });

/** A loop has the buttons too, wherever it must stand still. @param {import("./picture.js").Picture} picture */
export function addPager(picture) {
  const { scene, host, signal, drawing } = picture;
  const t = translator(PAGER_TEXT, picture.language);
  /** @param {"previous" | "following"} name @param {string} sign @param {number} step */
  const turner = (name, sign, step) =>
    h("button", { part: "button", "aria-label": t(name), onclick: () => picture.turn(step) }, sign);
  const node = h(
    "div",
    { class: "bar pager", part: "toolbar" },
    turner("previous", "‹", -1),
    picture.count,
    turner("following", "›", 1),
  );
  drawing.after(node);
  listen(drawing, "keydown", signal, (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    picture.turn(step);
    event.preventDefault();
    event.stopPropagation();
  });
  if (scene.view === "steps") return;
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = () => (node.hidden = !reduced.matches);
  listen(reduced, "change", signal, follow);
  follow();
  // It waits while the reader looks closely, or plays.
  const isHeld = () => reduced.matches || document.hidden || host.matches(":hover, :focus-within");
  const timer = setInterval(() => isHeld() || picture.turn(1), scene.options.delay);
  onAbort(signal, () => clearInterval(timer));
}
