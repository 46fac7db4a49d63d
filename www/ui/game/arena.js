import { h } from "../../base/dom.js";
import { onAbort } from "../../base/lifetime.js";
import { Stage } from "../../view/stage.js";
import { Screen } from "../screen.js";

/** @import { Context, PadCommand, Phase } from "../types.js" */

/** A view with a board in it, over which a card can lie. A subclass has the game, and says how it is dressed. */
export class Arena {
  stage = new Stage();
  area = h("div", "arena", this.stage.node);
  /** @type {Phase} */
  phase = "still";
  isOnShow = false;

  /** @param {Context} context @param {AbortSignal} signal */
  constructor(context, signal) {
    this.context = context;
    this.signal = signal;
    this.screen = new Screen(context, signal);
    this.screen.behind = { node: this.area, focus: this.stage.node };
    this.screen.screenClicksOn(this.area);
    this.node = h("div", "view", this.area, this.screen.node);
    onAbort(signal, () => this.stage.dispose());
  }

  /** @param {Phase} phase @param {import("../screen.js").Builder} [card] */
  setPhase(phase, card) {
    this.phase = phase;
    this.context.navigate.update();
    this.screen.show(card);
    this.dress();
  }

  /** Applies the settings to what is on show. */
  dress() {}

  resume() {
    this.isOnShow = true;
    this.dress();
    this.screen.resume();
  }

  suspend() {
    this.isOnShow = false;
    this.screen.suspend();
  }

  refresh() {
    this.dress();
    this.screen.refresh();
  }

  focus() {
    this.screen.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    this.screen.onKey(event);
  }

  /** @param {PadCommand} command */
  onPad(command) {
    if (this.screen.menu) this.screen.onPad(command);
  }
}
