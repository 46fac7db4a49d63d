// stackwell solve, cover and setup. See docs/solver.md.
import { FLAG, TEXT, command } from "./lib/command.js";
import { SEARCH_OPTIONS, SEARCH_USAGE, ask, printFailing, share, termsLine, textOf } from "./lib/research.js";
import { Stop } from "./lib/shell.js";

const BOARD = "A board is a fumen, rows split by /, or a file with either.";
const MOST_SET_UPS = 20;

const SOLVE = `Usage: stackwell solve <board> [options]
Counts the queues that can make a perfect clear. ${BOARD}
  -l, --lines <1-6>      by default the board's own, or else the fewest that whole pieces can fill
  --page <number>        of the fumen
  --save <pieces>        counts only clears that save these, such as 'T||O'
  --solutions            lists the fewest that cover all, and the piece left over
${SEARCH_USAGE}`;

const COVER = `Usage: stackwell cover <board>... [options]
Counts the queues that can build each board's coloured pieces, and any of them. ${BOARD}
  --mirror               adds each one's mirror image
${SEARCH_USAGE}`;

const SETUP = `Usage: stackwell setup <board> [options]
Lists the ways to fill the board's coloured cells, by their cover and then their chance to clear. ${BOARD}
  --margin <letter>      cells of this colour may stay empty
  --following <pattern>  the pieces for the clear; *p7 by default
  --page <number>        of the fumen
${SEARCH_USAGE}`;

const numberOf = (/** @type {string | undefined} */ text) => (text === undefined ? text : Number(text));

/** @param {string[]} words @param {number} most @param {string} usage */
function checkWords(words, most, usage) {
  if (words.length === 0) throw new Stop(`Give a board.\n${usage}`);
  if (words.length > most) throw new Stop(`"${words[most]}" is one argument too many.\n${usage}`);
}

export const solve = command(
  SOLVE,
  { ...SEARCH_OPTIONS, lines: { ...TEXT, short: "l" }, board: TEXT, page: TEXT, save: TEXT, solutions: FLAG },
  async (values, given, { solvePerfectClear }) => {
    const words = values.board === undefined ? given : [values.board, ...given];
    checkWords(words, 2, SOLVE);
    const own = {
      board: textOf(words[0]),
      lines: numberOf(values.lines),
      page: numberOf(values.page),
      save: values.save,
    };
    const report = await ask({ ...values, queue: words[1] ?? values.queue }, (options) =>
      solvePerfectClear({ ...options, ...own, solutions: Boolean(values.solutions) }),
    );
    if (values.json) return console.log(JSON.stringify(report));

    const { total, solved, lines, solutions = [], smallSet = [], isSmallest, saves = {} } = report;
    console.log(
      `${share(solved, total)} of queues clear ${lines} lines${values.save ? ` and save ${values.save}` : ""}.`,
    );
    console.log(termsLine(report));
    printFailing(report.failing);
    for (const [letter, count] of Object.entries(saves))
      if (count > 0) console.log(`Can save ${letter}: ${share(count, total)}`);
    const proof = isSmallest ? "That is proven minimal." : "It is not proven that no fewer do.";
    if (values.solutions)
      console.log(
        `Solutions: ${solutions.length}. These ${smallSet.length} cover all that can be solved. ${proof}`,
      );
    for (const { board, fumen, queues } of smallSet.map((index) => solutions[index]))
      console.log(`\n${board.join("\n")}\n${share(queues.length, total)} ${fumen}`);
  },
);

export const cover = command(
  COVER,
  { ...SEARCH_OPTIONS, mirror: FLAG },
  async (values, words, { coverSetups }) => {
    checkWords(words, Infinity, COVER);
    const own = { boards: words.map(textOf), mirror: Boolean(values.mirror) };
    const report = await ask(values, (options) => coverSetups({ ...options, ...own }));
    if (values.json) return console.log(JSON.stringify(report));
    const { total, covered, setups } = report;
    console.log(
      `${share(covered, total)} of queues build ${setups.length > 1 ? "one of these" : "it"}.\n${termsLine(report)}`,
    );
    printFailing(report.failing);
    for (const each of setups.length > 1 ? setups : [])
      console.log(`\n${each.board.join("\n")}\n${share(each.covered, total)}`);
  },
);

export const setup = command(
  SETUP,
  { ...SEARCH_OPTIONS, margin: TEXT, following: TEXT, page: TEXT },
  async (values, words, { findSetups, encodeFumen }) => {
    checkWords(words, 1, SETUP);
    const own = {
      board: textOf(words[0]),
      margin: values.margin,
      following: values.following,
      page: numberOf(values.page),
    };
    const report = await ask(values, (options) => findSetups({ ...options, ...own }));
    if (values.json) return console.log(JSON.stringify(report));
    const { total, setups } = report;
    console.log(`${share(report.covered, total)} of queues build it in some way.`);
    console.log(
      `Ways: ${setups.length}.${setups.length > MOST_SET_UPS ? ` These are the best ${MOST_SET_UPS}.` : ""}\n${termsLine(report)}`,
    );
    for (const { board, covered, clear } of setups.slice(0, MOST_SET_UPS)) {
      const onward = clear ? `, then ${share(clear.solved, clear.total)} clear ${clear.lines} lines` : "";
      console.log(
        `\n${board.join("\n")}\n${share(covered, total)} build it${onward}. ${await encodeFumen([{ board }])}`,
      );
    }
  },
);
