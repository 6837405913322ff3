// The console's part: the controls, and the text for a teacher who has to read it out.

import { t } from "../shell/i18n.js";
import { isMuted } from "../shell/sounds.js";
import { canSpeak } from "../shell/speech.js";
import { setPuzzleText, template } from "../shell/template.js";
import { voiceChooser } from "../shell/voice-chooser.js";
import { ClassVoice } from "./class-voice.js";
import { hostButtons, numberButton } from "./host-buttons.js";
import { voiceCheck } from "./voice-check.js";

/** @import { Room } from "../room/room.js" */

const NOBODY_SPEAKS_MS = 2000; // longer than any screen gives way

const markup = template(`
  <section class="card listening-console" data-t-label="listening.field">
    <div class="listening-buttons">
      <h2 data-icon="sound" data-t="listening.field"></h2>
      <div class="listening-buttons" data-part="before"></div>
      <div class="listening-buttons" data-part="controls">
        <button type="button" class="compact" data-part="show" data-icon="eye"
          data-t="listening.showText"></button>
      </div>
    </div>
    <p class="listening-warning" role="status" data-part="note"></p>
    <ol class="listening-lines" data-part="lines"></ol>
  </section>`);
const lineMarkup = template(`<li><b data-part="text"></b></li>`);
const switchMarkup = template(`
  <label class="check">
    <input type="checkbox" data-part="box">
    <span><b data-t="listening.grant"></b> <small data-t="listening.grant.help"></small></span>
  </label>`);

/**
 * The text stays hidden while a screen speaks it, since a console may be on the wall too.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function consolePanel(room, signal) {
  const { root, part } = markup();
  const { language } = room.settings;
  const voice = new ClassVoice(room, { onWall: false, onChange: draw }, signal);
  part("before").append(voiceCheck(language, "teacher", signal), voiceChooser(language, signal));
  part("controls").prepend(hostButtons(voice, signal));
  /** @type {boolean | undefined} As the teacher last chose. */
  let wantsText;
  let nobodySpeaks = false;
  let waiting = 0;
  let listed = "";

  const showsText = () => wantsText ?? (nobodySpeaks && !canSpeak(language));
  part("show").onclick = () => {
    wantsText = !showsText();
    draw();
  };

  function listen() {
    const { speech } = voice;
    clearTimeout(waiting);
    if (speech?.speaker) nobodySpeaks = false;
    else if (speech) waiting = setTimeout(giveUp, NOBODY_SPEAKS_MS);
    draw();
  }

  function giveUp() {
    nobodySpeaks = !room.latest.phase?.paused || nobodySpeaks;
    draw();
  }

  function note() {
    if (nobodySpeaks && !canSpeak(language)) return t("listening.readOut");
    return voice.refused || (nobodySpeaks && isMuted()) ? t("listening.press") : "";
  }

  function draw() {
    const { speech } = voice;
    const inLobby = room.latest.phase?.phase === "lobby";
    root.hidden = !speech && !inLobby;
    part("before").hidden = !inLobby;
    part("controls").hidden = !speech;
    part("note").textContent = speech ? note() : "";
    part("show").setAttribute("aria-pressed", String(showsText()));
    drawLines(speech?.lines ?? [], speech?.line);
  }

  /**
   * @param {string[]} lines
   * @param {number} [current]
   */
  function drawLines(lines, current) {
    const list = part("lines");
    if (listed !== lines.join("\n")) list.replaceChildren(...lines.map(row));
    listed = lines.join("\n");
    list.classList.toggle("written", showsText());
    list.hidden = lines.length < (showsText() ? 1 : 2);
    for (const [line, item] of [...list.children].entries()) {
      item.setAttribute("aria-current", String(line === current));
      const text = /** @type {HTMLElement} */ (item.lastElementChild);
      setPuzzleText(text, showsText() ? lines[line] : "", language);
    }
  }

  /** @type {(text: string, line: number, lines: string[]) => HTMLElement} */
  function row(_text, line, lines) {
    const { root: item } = lineMarkup();
    if (lines.length > 1) item.prepend(numberButton(voice, line));
    return item;
  }

  room.watch(["phase", "speech"], listen, signal);
  return root;
}

/**
 * For a pupil who cannot listen.
 * @param {Room} room
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function translationSwitch(room, id, signal) {
  const { root, part } = switchMarkup();
  const box = part("box", HTMLInputElement);
  root.hidden = !room.rules.console || room.players.some((own) => own.id === id && own.bot);

  function draw() {
    box.checked = room.latest.console?.reading.includes(id) ?? false;
  }

  box.onchange = () => room.send({ type: "grant_translation", id, granted: box.checked }) || draw();
  room.watch(["console"], draw, signal);
  return root;
}
