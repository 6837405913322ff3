// Rounds that are heard, not translated. Loaded only in a room that has them, and by the set-up form.

export { briefing } from "./briefing.js";
export { consolePanel, translationSwitch } from "./console-panel.js";
export { listeningLine } from "./line.js";
export { promptField } from "./prompt-field.js";
export { voiceCheck } from "./voice-check.js";
export { wallControls } from "./wall-controls.js";
