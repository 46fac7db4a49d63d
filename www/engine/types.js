/**
 * @typedef {"left" | "right" | "softDrop" | "hardDrop" | "cw" | "ccw" | "flip" | "hold"} Action
 * @typedef {"marathon" | "classic" | "practice" | "sprint" | "ultra" | "dig" | "survival" | "versus"} Mode
 * @typedef {"modern" | "all-spin" | "retro" | "master"} Rules
 * @typedef {"block-out" | "lock-out" | "push-out" | "goal" | "out-of-pieces"} End
 * @typedef {"none" | "mini" | "full"} Spin
 * @typedef {[x: number, y: number]} Cell
 * @typedef {Error & { code: "download" | "blocked" | "unsupported" | "damaged" }} LoadError
 * @typedef {Error & { code: "not-a-replay" | "cut-off" | "corrupt" | "newer" | "mismatch" }} ReplayError
 */

/**
 * @typedef {object} Handling Times are whole milliseconds.
 * @property {number} [das] 0-500
 * @property {number} [arr] 0-200
 * @property {number} [softDrop] 1-40, or Infinity
 * @property {number} [dasCut] 0-300
 * @property {boolean} [keepCharge]
 * @property {number} [safeLock] 0-300
 * @property {boolean} [initialHold] A piece that appears while the hold key is down is held
 * @property {boolean} [initialRotation] Likewise for the turns
 */

/**
 * @typedef {object} Options
 * @property {string} [mode] marathon, classic, practice, sprint, ultra, dig, survival or versus
 * @property {string} [rules] modern, all-spin, retro or master. The last two take only marathon and practice
 * @property {string | readonly string[]} [board] Rows, top first
 * @property {string | readonly string[]} [queue] The first pieces, the falling one included
 * @property {string | boolean} [hold] The letter held at the start; false turns hold off
 * @property {number} [seed] 0 to 2³² − 1
 * @property {number} [daily] Whole days since 1970, UTC: that day's 40-line sprint
 * @property {number} [lines] Infinity is endless
 * @property {number} [level] 1-15; in Retro, 0-19
 * @property {number} [gravity] In practice: pieces fall as at this level, 1-15, and lock by themselves
 * @property {number} [lockDelay] 500, 1000 or 1500
 * @property {number} [previews] 0-5
 * @property {string} [kicks] srs or srs+
 * @property {Handling} [handling]
 * @property {string} [goal] lines-N, tspin-single, tspin-double, tspin-triple, tetris, perfect-clear or match
 * @property {string | readonly string[]} [target] The rows that `match` asks for
 */

/**
 * @typedef {object} State
 * @property {Mode} mode
 * @property {Rules} rules
 * @property {number} seed
 * @property {number | null} daily The day of a daily sprint
 * @property {number} time
 * @property {number} score
 * @property {number} lines
 * @property {number} level
 * @property {number} pieces Locked so far
 * @property {number} combo 0 until the second clear in a row
 * @property {boolean} backToBack Whether the last clear was difficult
 * @property {number} chain Difficult clears in a row
 * @property {string | null} grade In Master: 9 to 1, S1 to S9, or GM
 * @property {number} attack Lines sent in all
 * @property {number} waiting Lines of garbage that have yet to rise, in versus
 * @property {number} keys Presses that the game accepted
 * @property {number} faults Pieces that took more keys than they needed
 * @property {boolean} over
 * @property {End | null} end
 * @property {string | null} goal
 * @property {string | null} current
 * @property {string | null} hold
 * @property {string} next
 * @property {{ kind: string, cells: Cell[], lines: number, spin: Spin, attack: number, surge: number } | null} lastLock
 */

/**
 * @typedef {object} LockEvent
 * @property {"lock" | "clear"} type
 * @property {number} kind
 * @property {Cell[]} cells Before the clear
 * @property {number[]} rows The y of each row cleared
 * @property {number} lines
 * @property {Spin} spin
 * @property {boolean} backToBack
 * @property {number} combo
 * @property {boolean} perfectClear
 * @property {number} attack
 * @property {number} points
 * @property {number} [chain] Of a clear that is shown, as is the next
 * @property {number} [surge]
 */

/**
 * @typedef {{ type: "move" | "turn" | "hold" | "softDrop" | "garbage" | "levelUp" | "end" }} PlainEvent
 * @typedef {{ type: "hardDrop", rows: number, kind: number, cells: Cell[] }} HardDropEvent
 * @typedef {"left" | "right" | "slideLeft" | "slideRight" | "cw" | "ccw"} Step
 * @typedef {{ type: "fault", used: number, best: Step[] }} FaultEvent
 * @typedef {{ end: number, locks: { time: number, lines: number }[], result: State, standing: Standing }} Timeline
 * @typedef {PlainEvent | HardDropEvent | LockEvent | FaultEvent} GameEvent
 * @typedef {"score" | "time" | "lines"} Measure
 * @typedef {{ measure: Measure, value: number }} Standing
 * @typedef {{ score: number, time: number, lines: number, pieces: number, date: number }} RecordEntry
 */

/**
 * One page of a fumen. Its board is rows, top first, without the piece. `lock` is false where the piece is only shown.
 * @typedef {{ board: string[], piece: { kind: string, cells: Cell[] } | null, comment: string, lock?: boolean }} Page
 */

export {};

/**
 * The attributes of `<stackwell-figure>`, and its colours.
 * @typedef {object} FigureOptions
 * @property {string} [fumen] A fumen, or any text that holds one
 * @property {string | readonly string[]} [board] In place of a fumen
 * @property {number | string} [page] From 1
 * @property {"page" | "merged" | "all" | "steps" | "loop"} [view]
 * @property {number | string} [size] A cell's side in px; 22 by default
 * @property {number | string} [height] In rows; by default, those in use
 * @property {number | string} [columns] The most boards side by side
 * @property {boolean | string} [mirror]
 * @property {boolean | string} [grid] True, or a colour
 * @property {string} [background] A colour, or "transparent"
 * @property {boolean | string} [caption] True shows the page's comment
 * @property {boolean | string} [queue] Pieces to draw above the board. True takes them from a quiz
 * @property {string} [hold]
 * @property {string} [goal] As for the game. A puzzle's figure shows only where it starts
 * @property {string} [piece] A letter. Without a board, it is drawn in the box that it turns in
 * @property {number | string} [turn] Of that piece: 0, R, 2 or L
 * @property {string} [at] The first cell of its box, as `x,y`
 * @property {string} [mark] Cells as `x,y` or `x,y:label`, and `centre` for the piece's
 * @property {string} [outline] Cells as `x,y`, and `box` for the piece's
 * @property {boolean | string} [axes] True numbers the cells from the lowest left one, and "down" from the highest
 * @property {string} [alt] In place of the generated description
 * @property {string} [lang] Of that description
 * @property {Partial<Record<"i" | "j" | "l" | "o" | "s" | "t" | "z" | "garbage" | "well" | "grid" | "text", string>>} [colors]
 */

/**
 * @typedef {object} SearchOptions
 * @property {string} [queue] A pattern, such as `T,*p4`; by default, the one in a fumen's comment
 * @property {boolean} [hold] True by default
 * @property {boolean} [flips] Whether 180° turns count; false by default
 * @property {"stackwell" | "jstris"} [kicks] Whose 180° turns those are; ours by default
 * @property {(share: number) => void} [onProgress] From 0 to 1
 * @property {AbortSignal} [signal] Stops the search, which then rejects
 */

/** @typedef {Required<Pick<SearchOptions, "queue" | "hold" | "flips" | "kicks">>} SearchTerms What a search was held to */

/**
 * @typedef {object} ClearTerms
 * @property {string | readonly string[]} [board] Rows, a field file, or a fumen
 * @property {number} [page] Of the fumen, from 1
 * @property {number} [lines] 1-6; by default the board's own, or else the fewest that whole pieces can fill
 * @property {string} [save] What a clear must leave for the next, such as `T||O`
 * @property {boolean} [solutions] Lists them too
 */
/** @typedef {SearchOptions & ClearTerms} ClearOptions */

/**
 * @typedef {object} ClearCounts
 * @property {number} total Queues that the pattern stands for
 * @property {number} solved
 * @property {number} lines
 * @property {number} pieces That the clear takes
 * @property {string[]} failing
 * @property {{ board: string[], fumen: string, queues: string[], leftover: string }[]} [solutions] Those that cover most come first
 * @property {number[]} [smallSet] The indices of the fewest solutions that were found to cover every solved queue
 * @property {boolean} [isSmallest] Whether it is proven that no fewer do
 * @property {Record<string, number>} [leftover] By piece, how many queues can leave it in hold
 * @property {Record<string, number>} [saves] The same, in hold or in the rest of the last bag
 * @property {string} save
 */
/** @typedef {SearchTerms & ClearCounts} ClearReport */

/** @typedef {SearchOptions & { boards: readonly (string | readonly string[])[], mirror?: boolean }} CoverOptions Each board is rows or a fumen */
/** @typedef {{ covered: number, failing: string[] }} Coverage */
/** @typedef {SearchTerms & Coverage & { total: number, setups: (Coverage & { board: string[], isMirrored: boolean })[] }} CoverReport */

/** @typedef {SearchOptions & Pick<ClearTerms, "board" | "page"> & { margin?: string, following?: string }} SetupOptions Cells of the colour `margin` may stay empty, and `following` is the pattern for the clear */
/** @typedef {SearchTerms & { total: number, covered: number, setups: { board: string[], covered: number, clear?: { solved: number, total: number, lines: number } }[] }} SetupReport The best first */

/** @typedef {{ kind: string, cells: number[][], hold: boolean }} Move Its cells are [x, y] from the bottom left */
/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */
/**
 * @typedef {"toppedOut" | "missedPerfectClear" | "missedSpinSingle" | "missedSpinDouble" | "missedSpinTriple"
 *   | "missedTetris" | "blockedWell" | "spoiledSlot" | "hole" | "buriedHole" | "brokeBackToBack" | "missedClear"
 *   | "wastedT" | "tooHigh" | "deepGap" | "rough" | "outlook"} Reason
 */

/** @typedef {{ kind: string, cells: Cell[], lines: number, spin: Spin, attack: number }} Placement */
/** @typedef {{ name: string, placements: Placement[] }} ReplayBoard Our own replays have no names */

/**
 * One placement of a game, judged.
 * @typedef {object} Verdict
 * @property {number} number Of the piece, from 1
 * @property {number} time When it appeared
 * @property {Grade} grade
 * @property {number} loss 1 is the least that makes a blunder
 * @property {number} cost In lines of attack; in a dig, garbage rows; in a sprint, seconds
 * @property {string} [book] The opener that it is part of
 * @property {Reason} [reason] For an inaccuracy or worse
 * @property {Move} played
 * @property {Move} [better]
 * @property {{ board: string[], move: Move, lines: number, isSpin: boolean }[]} line The better move and up to three more, each with the board before it
 */
