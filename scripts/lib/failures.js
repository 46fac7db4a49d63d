// A reporter for node --test that lists the failed tests, a line of JSON each.

/** @param {AsyncIterable<{ type: string, data: { name: string, file?: string, nesting: number } }>} events */
export default async function* failures(events) {
  for await (const { type, data } of events)
    if (type === "test:fail" && data.nesting === 0) yield `${JSON.stringify([data.file, data.name])}\n`;
}
