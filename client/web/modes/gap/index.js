import { questionRun } from "../questions/index.js";
import { howTo } from "./how-to.js";
import { presenter } from "./presenter.js";
import { reveal } from "./reveal.js";
import { settings } from "./settings.js";

/** @type {import("../interface.js").Mode} */
export default { ...questionRun(presenter), reveal, settings, howTo, showsAnswer: true };
