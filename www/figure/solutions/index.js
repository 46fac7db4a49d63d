// <stackwell-solutions>: a set-up's chance and solutions, for a guide's reader. See docs/solver.md.
import { fill, h } from "../../base/dom.js";
import { adoptStyle } from "../../base/styles.js";
import { messages, translator } from "../../base/text.js";
import { onlyOne, readFieldFile } from "../../engine/field-file.js";
import { explainField } from "../../ui/error-text.js";
import { solvePerfectClear } from "../../workers/research.js";
import { languageOf } from "../base.js";
import { isOn } from "../options.js";
import own from "./element.css?text";
import shared from "./report.css?text";
import { captionOf, chanceOf, figureOf, minimalHeading, savesOf } from "./report.js";
import { REPORT_TEXT } from "./text.js";

/** @import { ClearOptions, ClearReport } from "../../engine/types.js" */

const TAG = "stackwell-solutions";
const STYLE = { css: shared + own };
const NEAR = { rootMargin: "300px" };
const SHOWN_FOR_A_QUEUE = 12;

const ELEMENT_TEXT = messages({
  ...REPORT_TEXT,
  flips: ["180° turns", "180° 旋转"],
  ownQueue: ["Your queue", "你的序列"],
  noWay: ["This queue has no perfect clear.", "这个序列无法全消。"],
  someWays: ["Solutions for this queue: {0}", "此序列有 {0} 个解法"],
  searching: ["Searching…", "正在搜索…"],
  again: ["Try again", "重试"],
  drillName: ["Drill", "练习"],
  close: ["Close the drill", "关闭练习"],
});

class Solutions extends HTMLElement {
  static observedAttributes = ["fumen", "board", "queue", "page", "lines", "hold", "save", "flips", "kicks"];
  /** Defines <stackwell-game>. @type {() => Promise<unknown>} */
  static loadGame;
  #body = h("div", "solutions");
  #search = new AbortController();
  #isNear = false;
  #nearness = new IntersectionObserver((seen) => {
    if (!seen.at(-1)?.isIntersecting) return;
    this.#nearness.disconnect();
    this.#isNear = true;
    this.#draw();
  }, NEAR);

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    adoptStyle(root, STYLE);
    root.append(this.#body);
  }

  connectedCallback() {
    this.#nearness.observe(this);
  }

  disconnectedCallback() {
    this.#nearness.disconnect();
    this.#search.abort();
    this.#isNear = false;
  }

  attributeChangedCallback() {
    if (this.#isNear) this.#draw();
  }

  /** @returns {ClearOptions} */
  get #options() {
    const [fumen, board, queue, page, lines, hold, save, flips, kicks] = Solutions.observedAttributes.map(
      (name) => this.getAttribute(name) ?? undefined,
    );
    return {
      ...{ queue, save, board: board ?? fumen ?? this.textContent ?? "", flips: isOn(flips) },
      page: page === undefined ? page : Number(page),
      lines: lines === undefined ? lines : Number(lines),
      hold: hold === undefined ? hold : isOn(hold),
      kicks: /** @type {ClearOptions["kicks"]} */ (kicks),
    };
  }

  #draw() {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    const [language, options] = [languageOf(this), this.#options];
    const t = translator(ELEMENT_TEXT, language);
    const look = { lang: language, theme: this.getAttribute("theme") ?? undefined };
    const [summary, answer] = [1, 2].map(() => h("div", { role: "status" }));
    const [minimal, drilling] = [h("div"), h("div")];
    const flips = h("input", {
      type: "checkbox",
      checked: options.flips,
      onchange: () => (solve(), answerQueue()),
    });
    const plain = { type: "text", spellcheck: "false", autocomplete: "off", autocapitalize: "characters" };
    const queue = h("input", { ...plain, oninput: () => answerQueue() });
    const drill = h(
      "button",
      { type: "button", part: "button", disabled: true, onclick: () => toggleDrill() },
      t("drillIt"),
    );
    /** @type {ClearReport | undefined} */
    let report;

    /** Gives a function that fills a node from a search, of which only the latest counts. @param {HTMLElement} node */
    function filler(node) {
      let latest = {};
      return async (/** @type {() => Promise<import("../../base/dom.js").Child[]>} */ search) => {
        const mine = (latest = {});
        const children = await search().catch((error) => [
          h("p", "fault", explainField({ look: { language } }, error)),
          error.code === "download" && h("button", { type: "button", onclick: solve }, t("again")),
        ]);
        if (mine === latest && !signal.aborted) fill(node, ...children);
      };
    }
    const [fillSummary, fillMinimal, fillAnswer] = [summary, minimal, answer].map(filler);
    const ask = (/** @type {ClearOptions} */ more) =>
      solvePerfectClear({ ...options, flips: flips.checked, signal, ...more });

    function solve() {
      const counting = ask({});
      fillSummary(async () => {
        report = await counting;
        drill.disabled = false;
        return [chanceOf(t, report.solved, report)];
      });
      fillMinimal(async () => {
        // A fault in the question is told once, above.
        if (!(await counting.catch(() => false))) return [];
        const listed = await ask({ solutions: true });
        const { solutions = [], smallSet = [], total } = listed;
        queue.placeholder = solutions[0]?.queues[0] ?? "";
        const figures = smallSet.map((at) =>
          figureOf(solutions[at].board, captionOf(t, solutions[at], total), look),
        );
        return [...savesOf(t, listed), ...minimalHeading(t, listed), h("div", "gallery", ...figures)];
      });
    }

    function answerQueue() {
      fillAnswer(async () => {
        if (!queue.value.trim()) return [];
        const { solutions = [] } = await ask({
          queue: queue.value,
          lines: report?.lines,
          save: "",
          solutions: true,
        });
        const figures = solutions
          .slice(0, SHOWN_FOR_A_QUEUE)
          .map(({ board }) => figureOf(board, "", { ...look, caption: undefined }));
        return [
          h("p", {}, figures.length > 0 ? t("someWays", solutions.length) : t("noWay")),
          h("div", "gallery", ...figures),
        ];
      });
    }

    const toggleDrill = async () => {
      const isOpen = drilling.hasChildNodes();
      drill.textContent = t(isOpen ? "drillIt" : "close");
      if (isOpen || !report) return fill(drilling);
      const board = onlyOne((await readFieldFile(options.board, options.page)).boards);
      const terms = {
        board,
        name: t("drillName"),
        queue: queue.value.trim() || report.queue,
        goal: "perfect-clear",
        hold: report.hold ? "" : "false",
        flips: String(flips.checked),
      };
      const game = h(/** @type {"div"} */ ("stackwell-game"), {
        ...look,
        drill: String(new URLSearchParams(terms)),
      });
      fill(drilling, game);
      game.scrollIntoView({ block: "center", behavior: "instant" });
      await Solutions.loadGame().then(
        () => Object(game).start(),
        (error) => fill(drilling, h("p", "fault", explainField({ look: { language } }, error))),
      );
    };

    fill(summary, t("searching"));
    const controls = h(
      "div",
      "controls",
      h("label", {}, t("ownQueue"), queue),
      h("label", {}, flips, t("flips")),
      drill,
    );
    fill(this.#body, summary, controls, drilling, answer, minimal);
    solve();
  }
}

/** @param {() => Promise<unknown>} loadGame */
export function defineSolutions(loadGame) {
  Solutions.loadGame = loadGame;
  if (!customElements.get(TAG)) customElements.define(TAG, Solutions);
}
