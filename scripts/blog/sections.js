// Follows a post's HTML as it goes by, to know whether the present place is in a mirrored section.
import { Parser } from "htmlparser2";

const SECTION_MIRROR = "data-stackwell-mirror";

export class Sections {
  /** For each open element. @type {(string | undefined)[]} */
  #mirrors = [];
  #parser = new Parser({
    onopentag: (_, attributes) => this.#mirrors.push(attributes[SECTION_MIRROR] ?? this.mirror),
    onclosetag: () => this.#mirrors.pop(),
  });

  /** @returns {string | undefined} */
  get mirror() {
    return this.#mirrors.at(-1);
  }

  /** @param {string} html */
  write(html) {
    this.#parser.write(html);
  }
}
