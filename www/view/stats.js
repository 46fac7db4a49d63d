import { fill, h } from "../base/dom.js";

/**
 * @typedef {object} Stat a stat beside the well
 * @property {string} name
 * @property {string} label
 * @property {(frame: import("../engine/frame.js").Frame) => number} read a number that changes when the text should
 * @property {(value: number) => string} [format]
 * @property {boolean} [isLead] the large one
 * @property {boolean} [isSigned] below zero is good
 * @property {boolean} [tenths] it shows time to a tenth of a second
 * @property {boolean} [minor] refreshed only each piece and each second, and left out where room is short
 */

export class Stats {
  node = h("dl", { class: "stats", part: "stats" });
  /** @type {{ stat: Stat, text: Text, shown: number }[]} */
  #rows = [];
  #beat = NaN;
  showsTenths = false;

  /** @param {Stat[]} stats */
  configure(stats) {
    this.#beat = NaN;
    this.showsTenths = stats.some((stat) => stat.tenths);
    this.#rows = stats.map((stat) => ({ stat, text: new Text(), shown: NaN }));
    const row = (/** @type {{ stat: Stat, text: Text }} */ { stat, text }) =>
      h(
        "div",
        { class: stat.isLead ? "lead" : stat.minor && "minor", "data-stat": stat.name },
        h("dt", "label", stat.label),
        h("dd", { translate: "no" }, text),
      );
    fill(this.node, ...this.#rows.map(row));
  }

  /** @param {import("../engine/frame.js").Frame} frame */
  draw(frame) {
    const beat = frame.over ? NaN : frame.pieces * 1000 + Math.floor(frame.time / 1000);
    const isOnBeat = beat !== this.#beat;
    this.#beat = beat;
    for (let index = 0; index < this.#rows.length; index++) {
      const row = this.#rows[index];
      if (row.stat.minor && !isOnBeat) continue;
      const value = row.stat.read(frame);
      if (value === row.shown) continue;
      row.shown = value;
      const text = (row.stat.format ?? String)(value);
      // A long stat shrinks to fit its panel.
      if (text.length !== row.text.length)
        row.text.parentElement?.style.setProperty("--characters", String(text.length));
      if (row.stat.isSigned) row.text.parentElement?.setAttribute("data-sign", String(Math.sign(value)));
      row.text.data = text;
    }
  }
}
