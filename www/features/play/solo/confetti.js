import { h } from "../../../base/dom.js";

const COUNT = 42;

/** One throw from each end of the card's headline, outwards, so that the figure stays clear. @param {HTMLElement} view */
export function throwConfetti(view) {
  const [from, room] = [view.querySelector(".headline"), view].map((node) => node?.getBoundingClientRect());
  if (!from || !room || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (let index = 0; index < COUNT; index++) {
    const bit = h("i", "confetti");
    const isLeft = index % 2 === 0;
    bit.style.cssText = `left:${(isLeft ? from.left : from.right) - room.left}px;top:${from.bottom - room.top}px;background:var(--${"ijlostz"[index % 7]})`;
    const [across, up] = [(Math.random() * 12 - 4) * (isLeft ? -1 : 1), 2 + Math.random() * 11];
    const keyframes = [
      { transform: "translate(0,0) rotate(0)", easing: "ease-out" },
      {
        transform: `translate(${across * 0.6}em,${-up}em) rotate(${across * 20}deg)`,
        opacity: 1,
        offset: 0.35,
        easing: "ease-in",
      },
      { transform: `translate(${across}em,${14 - up}em) rotate(${across * 60}deg)`, opacity: 0 },
    ];
    view.append(bit);
    bit.animate(keyframes, { duration: 1100 + Math.random() * 600, fill: "forwards" }).onfinish = () =>
      bit.remove();
  }
}
