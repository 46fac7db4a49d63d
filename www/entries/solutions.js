// dist/solutions.js, which figure.js loads for a page that has the element.
import { defineFigures } from "../figure/index.js";
import { defineSolutions } from "../figure/solutions/index.js";

const loadGame = () => import("build:stackwell.js");

defineFigures(loadGame);
defineSolutions(loadGame);
