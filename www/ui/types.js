// What the shell and the features promise each other. docs/architecture.md shows it in use.

/**
 * A screen's parameters. Text goes in its address. Anything else is private to the tab, but survives a reload.
 * @typedef {Record<string, any>} Params
 */

/**
 * One screen's way of moving about. Only the screen on show can leave; a call from any other does nothing.
 * @typedef {object} Navigator
 * @property {(name: string, params?: Params) => void} go opens a screen over this one
 * @property {(name: string, params?: Params) => void} replace opens one in its place
 * @property {(result?: any) => void} back closes this one, and hands the result to the one that opened it
 * @property {(changes?: Params) => void} update says that this screen, and perhaps its parameters, have changed
 * @property {(error: unknown) => void} fail closes this one, and says why in its place
 * @property {(name: string) => boolean} has whether there is such a screen
 * @property {string | undefined} from the name of the screen that opened this one
 */

/**
 * @typedef {object} Context all that a feature is given
 * @property {import("../store/settings.js").Settings} settings
 * @property {import("../engine/index.js").Records} records
 * @property {import("../store/saved-games.js").SavedGames} games
 * @property {import("../store/store.js").Store} store for what stays small
 * @property {import("../store/database.js").Database} database for whatever grows
 * @property {() => Promise<import("../store/documents.js").Document[]>} documents all that those two hold
 * @property {(name: string, context: Context) => Promise<Node | undefined>} panel a part of this screen that another feature draws, if one does
 * @property {import("../view/look.js").Look} look
 * @property {import("../view/sound.js").Sound} sound
 * @property {import("../controls/devices.js").Devices} devices
 * @property {import("./gate.js").Gate} gate
 * @property {Page} page
 * @property {Navigator} navigate
 * @property {(text: string) => void} notify a blank text takes the last notice away
 * @property {(text: string) => void} announce for screen readers alone
 * @property {(type: string, detail: object) => void} emit an event of the element
 */

/**
 * @typedef {object} Page what the element's attributes ask for
 * @property {boolean} standalone the element is the whole page
 * @property {boolean} [isHome] that page is the game's own, which opens links
 * @property {import("../play/modes.js").Mode} [mode]
 * @property {import("../engine/types.js").Rules} [rules]
 * @property {import("../engine/types.js").Options} options for every new game
 * @property {string} [fumen]
 * @property {string} [fumenPage] from 1
 * @property {string} [drill]
 * @property {boolean} [lacksFlips]
 * @property {string} [relay] the address of the server that carries online games
 */

/** @typedef {"title" | "menu" | "still" | "playing" | "paused" | "over"} Phase */
/** @typedef {import("../controls/pads/index.js").MenuCommand} PadCommand */

/**
 * What a feature's `open` returns. It lives until the signal that `open` was given aborts.
 * @typedef {object} View
 * @property {HTMLElement} node
 * @property {Phase} phase
 * @property {import("../play/rule-sets.js").RuleSet} [rules] whose look it has
 * @property {import("../engine/index.js").Game} [game] the shell frees it some time after the view has closed
 * @property {boolean} [outlivesReload] even in an embed, which otherwise starts afresh
 * @property {() => void} [dismiss] what the browser's Back does just now, in place of closing the view
 * @property {(result?: any) => void} resume its node has come on show
 * @property {() => void} suspend another is about to cover it
 * @property {() => void} refresh the settings have changed
 * @property {() => void} focus
 * @property {(event: KeyboardEvent) => void} onKey
 * @property {(command: PadCommand) => void} onPad
 * @property {() => void} [pause]
 * @property {() => void} [onAway] the player's attention has gone elsewhere
 * @property {() => void} [start] what the element's `start()` does here
 */

/** @typedef {(context: Context, params: Params, signal: AbortSignal) => View | Promise<View>} Open */

/**
 * What a feature's feature.js declares.
 * @typedef {object} Feature
 * @property {Record<string, () => Promise<{ open: Open }>>} screens by the names of their routes
 * @property {Record<string, () => Promise<{ draw: (context: Context) => Promise<Node> }>>} [panels] that it draws for other features' screens
 * @property {() => Promise<import("../store/documents.js").Document[]>} [documents] that it stores
 */

export {};
