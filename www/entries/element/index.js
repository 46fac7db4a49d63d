// dist/stackwell.js
import { defineElement } from "./element.js";

defineElement();
