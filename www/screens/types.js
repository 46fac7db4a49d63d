/** @import { Frame, GameEvent, Options } from "../engine/types.js" */
/** @import { Game } from "../engine/index.js" */
/** @import { Mode } from "../play/modes.js" */

/** @typedef {"title" | "still" | "playing" | "paused" | "over" | "failed"} Phase */

/**
 * What the element's attributes ask for.
 * @typedef {object} Config
 * @property {Mode} [mode]
 * @property {Options} options
 * @property {string} [fumen]
 * @property {string} [replay]
 * @property {boolean} [isDiagram]
 * @property {string | null} lang
 * @property {"dark" | "light"} [theme]
 * @property {boolean} standalone the element is the whole page
 * @property {Error} [error]
 */

/**
 * A part, loaded on demand, that takes the place of the title and its modes. Each hook that it leaves
 * out keeps its usual behaviour.
 * @typedef {object} Activity
 * @property {Mode} mode
 * @property {() => Game} [newGame]
 * @property {Game} [game] what it shows when there is no match
 * @property {(countdown: number) => unknown} [start] instead of starting a match
 * @property {() => void} [pause]
 * @property {() => void} [leave] instead of going to the title
 * @property {() => string} [heading] of the results
 * @property {() => string} [verdict] in the results, instead of the record
 * @property {() => void} open
 * @property {() => void} dispose
 * @property {(hidden: boolean) => void} [setHidden] with this, it outlasts a replay that is opened from it
 * @property {() => void} [dress] instead of dressing the match
 * @property {() => void} [onPause] instead of the pause screen
 * @property {() => void} [onEnd] instead of the results
 * @property {(play: import("../play/play.js").Play, signal: AbortSignal) => void} [bindControls]
 * @property {() => void} [onRun]
 * @property {(time: number) => void} [onTime]
 * @property {(frame: Frame) => void} [onFrame]
 * @property {(event: GameEvent) => void} [onEvent]
 * @property {(command: import("./stack.js").PadCommand) => void} [onPad] while no screen is open
 */

/**
 * @template [Argument=undefined]
 * @typedef {object} LazyScreen
 * @property {(app: import("./app.js").App, argument: Argument) => import("./stack.js").Builder} default
 * @property {string} [styles]
 */

export {};
