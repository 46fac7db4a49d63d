// The rows of the rule sets that a first game does without.
import { RULE_SETS } from "../rule-sets.js";
import { ALL_SPIN } from "./all-spin.js";
import "./looks.css";
import { MASTER } from "./master.js";
import { RETRO } from "./retro.js";

for (const rules of [ALL_SPIN, RETRO, MASTER]) RULE_SETS[rules.name] = rules;
