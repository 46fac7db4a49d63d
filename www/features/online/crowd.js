// The rivals in a round of more than two: small boards with names, or large ones for whoever is watching.
import { fill, h, setText } from "../../base/dom.js";
import { onAbort } from "../../base/lifetime.js";
import { drainEvents } from "../../engine/game.js";
import { createFrame, readFrame } from "../../engine/index.js";
import { sceneOf } from "../../play/modes.js";
import { button } from "../../ui/widgets.js";
import { Board } from "../../view/board.js";
import { isInDanger } from "../../view/stage.js";
import { readColours } from "../../view/tiles.js";
import "./crowd.css";
import { nameOf, noteOn } from "./status.js";
import { ONLINE_TEXT } from "./text.js";

const ROWS = 20;
/** What a board needs besides its cells, in px: its walls and the gap; and its name. */
const [MARGIN_PX, WORDS_PX] = [8, 15];
const LARGEST_CELL_PX = 22;
const FLASH = { duration: 900, easing: "steps(5)" };

/** The largest cell at which so many boards fit. @param {number} count @param {number} width @param {number} height */
function cellFor(count, width, height) {
  const byColumns = Array.from({ length: count }, (_, fewer) =>
    Math.min(
      (width / (fewer + 1) - MARGIN_PX) / 10,
      (height / Math.ceil(count / (fewer + 1)) - WORDS_PX - MARGIN_PX) / ROWS,
    ),
  );
  return Math.min(LARGEST_CELL_PX, Math.max(...byColumns));
}

/** One rival. @param {number} side */
function rivalAt(side) {
  const [board, name, role, wins, hit] = [
    new Board(),
    h("bdi", { translate: "no" }),
    h("small"),
    h("b"),
    h("strong", { "aria-hidden": true }),
  ];
  board.canvas.removeAttribute("part");
  const node = h("li", {}, role, h("div", {}, board.canvas, wins, hit), name);
  return { side, board, name, role, wins, hit, node, frame: createFrame(), revision: NaN, attacksSeen: 0 };
}

export class Crowd {
  #list = h("ul");
  #words = h("p", { role: "status" });
  #node;
  /** @type {import("./live-round.js").LiveRound | undefined} */
  #live;
  /** @type {ReturnType<typeof rivalAt>[]} */
  #rivals = [];
  #turn = 0;
  #attacksSeen = 0;
  #screen;

  /** @param {import("./screen.js").RoomScreen} screen */
  constructor(screen) {
    const { table, t } = (this.#screen = screen);
    const toRoom = button(t("lobby"), () => screen.stepAside(true));
    this.#node = h(
      "div",
      { class: "crowd", hidden: true },
      h("div", "tools", this.#words, toRoom),
      this.#list,
    );
    table.area.prepend(this.#node);
    table.attach(this);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.#list);
    onAbort(table.signal, () => observer.disconnect());
  }

  /** @param {import("./live-round.js").LiveRound} [live] nothing for a duel */
  show(live) {
    this.#live = live;
    this.#rivals = [...(live?.games.keys() ?? [])].filter((side) => side !== live?.side).map(rivalAt);
    // Attacks from before this page came are no news.
    const countOn = (/** @type {number} */ side, count = 0) => {
      while (live?.attackOn(side, count)) count++;
      return count;
    };
    for (const rival of this.#rivals) rival.attacksSeen = countOn(rival.side);
    this.#attacksSeen = live && live.side >= 0 ? countOn(live.side) : 0;
    this.#node.hidden = !live;
    fill(this.#list, ...this.#rivals.map(({ node }) => node));
  }

  /** @param {import("../../game/table.js").Layout} layout */
  arrange(layout) {
    const { table, isWatching } = this.#screen;
    table.area.classList.toggle("crowded", Boolean(this.#live));
    table.area.classList.toggle("onlooking", Boolean(this.#live) && isWatching);
    const { client } = this.#screen;
    const wins = {
      name: "wins",
      label: ONLINE_TEXT.roundsWon,
      read: () => client.me?.wins ?? 0,
      format: (/** @type {number} */ count) => `${count} / ${client.view.firstTo}`,
    };
    if (this.#live) layout.stats = [layout.stats[0], wins];
    this.#fit();
  }

  #fit() {
    const { context, table } = this.#screen;
    const { clientWidth, clientHeight } = this.#list;
    if (!this.#live || !clientWidth) return;
    const look = {
      ...sceneOf(context, table.rules, table.own.read(), []),
      colours: readColours(this.#node),
      grid: /** @type {const} */ ("none"),
    };
    const pixels = Math.max(
      1,
      Math.floor(cellFor(this.#rivals.length, clientWidth, clientHeight) * devicePixelRatio),
    );
    this.#list.style.setProperty("--board", `${(pixels * 10) / devicePixelRatio}px`);
    for (const rival of this.#rivals) {
      rival.board.configure(look, pixels, ROWS);
      rival.revision = NaN;
      this.#paint(rival);
    }
  }

  /** @param {ReturnType<typeof rivalAt>} rival */
  #paint(rival) {
    const game = /** @type {import("./live-round.js").LiveRound} */ (this.#live).games[rival.side];
    drainEvents(game, () => {});
    const frame = readFrame(game, rival.frame);
    if (frame.revision === rival.revision) return;
    rival.revision = frame.revision;
    rival.board.draw(frame.cells, false);
    rival.node.classList.toggle("danger", isInDanger(frame));
  }

  /** Each canvas that changes costs its frame, so beside the player's own game they take turns. */
  onFrame() {
    const rivals = this.#rivals;
    if (this.#screen.isWatching) for (const rival of rivals) this.#paint(rival);
    else if (rivals.length > 0) this.#paint(rivals[this.#turn++ % rivals.length]);
  }

  /** Names each rival, and says who is hitting whom. @param {string} words for someone who is watching */
  annotate(words) {
    const [live, screen] = [this.#live, this.#screen];
    if (!live) return;
    const { t } = screen;
    const own = live.isStanding ? live.side : -1;
    const target = own < 0 ? undefined : live.targetOf(own);
    setText(this.#words, words);
    for (const rival of this.#rivals) {
      const person = live.round.sides[rival.side];
      const [isTarget, isAttacker] = [rival.side === target, own >= 0 && live.targetOf(rival.side) === own];
      const [note, isAway] = noteOn(screen, rival.side);
      const role =
        person.reason === "left"
          ? t("hasLeft")
          : person.place
            ? t("placed", person.place)
            : isAway
              ? note
              : isTarget
                ? t(isAttacker ? "mutual" : "target")
                : isAttacker
                  ? t("attacker")
                  : "";
      setText(rival.name, nameOf(screen, person));
      setText(rival.role, role);
      setText(rival.wins, "★".repeat(screen.winsOf(person)));
      for (const [name, isSo] of Object.entries({
        target: isTarget,
        attacker: isAttacker,
        out: Boolean(person.reason),
      }))
        rival.node.classList.toggle(name, isSo);
      for (let attack; (attack = live.attackOn(rival.side, rival.attacksSeen)); rival.attacksSeen++)
        if (own < 0 || attack.from === own) this.#flash(rival, `+${attack.lines}`, "sent");
    }
    for (let attack; own >= 0 && (attack = live.attackOn(own, this.#attacksSeen)); this.#attacksSeen++) {
      const { from, lines } = attack;
      this.#flash(
        this.#rivals.find(({ side }) => side === from),
        `↓${lines}`,
        "taken",
      );
    }
  }

  /** @param {ReturnType<typeof rivalAt> | undefined} rival @param {string} text @param {string} kind */
  #flash(rival, text, kind) {
    if (!rival) return;
    Object.assign(rival.hit, { textContent: text, className: kind });
    rival.hit.animate({ opacity: [1, 1, 0] }, FLASH);
  }
}
