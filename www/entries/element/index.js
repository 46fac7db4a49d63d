// dist/stackwell.js
import { defineElement } from "./element.js";
import { beGuest } from "./guest.js";
import { prepareForPaper } from "./print.js";

defineElement({ onWake: beGuest, onChange: prepareForPaper });
