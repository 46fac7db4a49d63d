// Compiles only while the types in www/types/ agree with the source. types.test.js runs it.
import type * as source from "../../www/entries/core.js";
import type { StackwellGame as SourceElement } from "../../www/entries/element/element.js";
import type * as declared from "../../www/types/core.js";
import type { StackwellGame } from "../../www/types/stackwell.js";

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Added<Element> = Omit<Element, keyof HTMLElement | `${string}Callback`>;

true satisfies Same<typeof source, typeof declared>;
true satisfies Same<Added<SourceElement>, Added<StackwellGame>>;
