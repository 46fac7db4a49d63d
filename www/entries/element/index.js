// dist/stackwell.js
import { defineElement } from "./element.js";
import { beGuest } from "./guest.js";

defineElement(beGuest);
