// dist/figure.js
import { defineFigures } from "../figure/index.js";

// Left to the browser, so that a page which also has games runs one copy of them.
defineFigures(() => import("build:stackwell.js"));
