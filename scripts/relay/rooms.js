// What a store of rooms promises. A room is two seats and a log, to which each seat can add a line.

/** What a message asks besides being logged. Each includes the prompt echo of the one before. */
export const MARKS = { plain: 0, prompt: 1, commit: 2, leave: 3 };
export const WATCHER = -1;

/**
 * @typedef {object} Arrival
 * @property {string} secret that holds a seat
 * @property {string} writer names one page. Only the page that last took a seat can write from it
 * @property {boolean} isFirst this page has not been in the room before, and so may take a seat
 * @property {number} from how much of the log it has
 */

/** @typedef {{ seat: number, now: number, log: string }} Welcome `now` is the room's age, and `log` the rest of it */
/** @typedef {{ seat: number, writer: string, count: number, body: string, mark: number }} Message `count` numbers a writer's messages from 0 */
/** @typedef {(offset: number, line: string, mark: number) => void} Listener a line is the seat, the room's age in base 36, a space, the body and a line end */

/**
 * @typedef {object} Rooms
 * @property {(room: string, secret: string) => Promise<boolean>} create false if there are too many
 * @property {(room: string, arrival: Arrival) => Promise<Welcome | undefined>} join
 * @property {(room: string, message: Message) => Promise<"closed" | "replaced" | "full" | undefined>} append a message out of turn is dropped
 * @property {(room: string, listener: Listener) => Promise<unknown>} follow
 * @property {(room: string) => void} unfollow
 * @property {() => Promise<number>} count
 * @property {() => void} close
 */
