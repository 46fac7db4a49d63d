// What a store of rooms promises. A room is sixteen seats and a log, to which each seat can add a line.

/** Of the messages between a page and a relay. */
export const PROTOCOL = 2;
export const SEATS = 16;
export const WATCHER = -1;
/** What a message asks besides being logged. A leave is echoed promptly too. */
export const MARKS = { plain: 0, prompt: 1, leave: 2 };
/** The relay's own lines: a seat has a new holder, and a seat's connection has dropped. */
export const [TAKEN, DROPPED] = ["+", "-"];
/** The count of a message that is the relay's own. */
export const UNCOUNTED = -1;
/** The most of a log that is read, or waits in a socket, at once. */
export const CHUNK = 8192;

/**
 * @typedef {object} Arrival
 * @property {string} secret that holds a seat
 * @property {string} writer names one page. Only the page that last took a seat can write from it
 * @property {boolean} isFirst this page has not been in the room before, and so may take a seat
 * @property {number} from how much of the log it has
 * @property {string} tail the end of that, which shows whether the store has since gone back to an older log
 */

/**
 * @typedef {object} Welcome
 * @property {number} seat
 * @property {number} now the room's age
 * @property {number} from where the lines that follow begin
 * @property {number} length of the log, as it stands
 * @property {number} count how many of this page's messages are in it
 * @property {string} [summary] stands for the log before `from`, if the page cannot carry on from what it has
 * @property {boolean} [isRewound] what the page had heard is no longer so
 */

/** @typedef {{ seat: number, writer: string }} Author */
/** @typedef {Author & { count: number, body: string, mark: number }} Message `count` numbers a writer's messages from 0 */
/** @typedef {(offset: number, line: string, mark: number) => void} Listener a line is the seat in hex, the room's age in base 36, a space, the body and a line end */

/**
 * @typedef {object} Rooms
 * @property {(room: string, owner: string) => Promise<"busy" | "greedy" | undefined>} create refused if the relay, or that address, has too many
 * @property {(room: string, arrival: Arrival) => Promise<Welcome | undefined>} join
 * @property {(room: string, from: number) => Promise<string | undefined>} read a chunk; nothing if that part has gone
 * @property {(room: string, message: Message) => Promise<"closed" | "replaced" | "outOfTurn" | "full" | undefined>} append a repeated message is dropped
 * @property {(room: string, fold: Author & { at: number, summary: string }) => Promise<unknown>} fold sums up the log before `at`. What the fold before it summed up is then dropped
 * @property {(room: string, listener: Listener) => Promise<unknown>} follow
 * @property {(room: string) => void} unfollow
 * @property {(room: string) => Promise<boolean>} isOpen
 * @property {() => Promise<number>} count it rejects if the store cannot be written to
 * @property {() => void} [onLoss] set by the hub: lines may have been missed, or undone
 * @property {() => void} close
 */
