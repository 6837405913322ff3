import { howTo } from "./how-to.js";
import { play, REFUSALS } from "./play.js";
import { reveal } from "./reveal.js";
import { settings } from "./settings.js";

/** @type {import("../interface.js").Mode} */
export default { play, reveal, settings, howTo, errors: REFUSALS };
