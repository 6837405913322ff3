import { groupAddress, groupLinks } from "../room/group-links.js";
import { recentRoom } from "../room/recent.js";
import { chooseName, lookUpRoom, normalizeCode } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { explainError, t } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { linkTo, navigate } from "../shell/router.js";
import { learnerKey, recall } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { practiceButtons } from "./practice-buttons.js";

const HOMEWORK_CODE_LENGTH = 8; // a room's is shorter

const markup = template(`
  <div class="home-page">
    <main class="page">
      <div class="home-top" data-part="top">
        <div class="stack home-hero">
          <h1 class="home-title" data-part="title" data-t="home.title"></h1>
          <p class="muted" data-t="home.pitch"></p>
        </div>
        <form class="card stack home-join" data-part="join">
          <h2 data-t="home.join"></h2>
          <div class="home-fields">
            <label class="field">
              <span data-t="home.code"></span>
              <input class="home-code" data-part="code" maxlength="2000" dir="ltr" required
                pattern=".*[\\p{L}\\p{N}].*" autocomplete="off" autocapitalize="characters"
                autocorrect="off" spellcheck="false">
            </label>
            <label class="field">
              <span data-t="home.name"></span>
              <input data-part="name" maxlength="24" dir="auto" autocomplete="nickname"
                enterkeyhint="go">
            </label>
          </div>
          <p class="problem" role="alert" data-part="problem"></p>
          <button class="primary big" data-t="home.go"></button>
          <a class="button" data-part="back" data-icon="again" hidden></a>
        </form>
        <div class="row home-host">
          <a class="button" href="./?page=new" data-icon="flag" data-t="home.friends"></a>
          <a class="button" href="./?page=new&amp;kind=class" data-icon="plus" data-t="home.class"></a>
          <a class="button" href="./?page=library" data-icon="eye" data-t="shell.library"></a>
        </div>
      </div>
      <a class="button big home-today" href="./?page=today" data-icon="play" data-t="home.today"></a>
      <section class="stack" data-part="groups">
        <h2 data-t="home.groups"></h2>
        <div class="row" data-part="groupLinks"></div>
      </section>
      <a class="home-more" href="./?page=me" data-t="shell.myData"></a>
    </main>
  </div>`);
const groupMarkup = template(`<a class="button" dir="auto" translate="no"></a>`);
const wordMarkup = template(`<span class="tile"></span>`);

export function page() {
  const { root, part } = markup();
  root.prepend(masthead(deskLink()));
  part("groups").after(practiceButtons());
  part("groups").hidden = groupLinks().length === 0;
  part("groupLinks").append(...groupLinks().map(groupButton));
  layOutAsTiles(part("title"));
  part("name", HTMLInputElement).value = recall("name", "");

  offerRecentRoom(part("back", HTMLAnchorElement));
  const typed = part("code", HTMLInputElement);
  // A pasted invitation would not fit the field.
  typed.oninput = (event) => {
    const pasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    if (pasted) typed.value = normalizeCode(typed.value);
  };

  part("join").onsubmit = async (event) => {
    event.preventDefault();
    const code = normalizeCode(typed.value);
    const name = part("name", HTMLInputElement).value.trim();
    const isHomework = code.length === HOMEWORK_CODE_LENGTH;
    try {
      // Asked here, so that a mistyped code can be mended where it stands.
      await (isHomework
        ? api(`api/assignments/${code}`, { token: learnerKey() })
        : lookUpRoom(code));
    } catch (error) {
      part("problem").textContent = explainError(error);
      part("code").focus();
      return;
    }
    if (name) chooseName(code, name);
    navigate(isHomework ? { homework: code } : { room: code });
  };
  return root;
}

/**
 * The way back for someone who has left a room by mistake.
 * @param {HTMLAnchorElement} link
 */
async function offerRecentRoom(link) {
  const room = await recentRoom();
  if (!room) return;
  link.append(t("home.back", { room }));
  link.href = linkTo({ room });
  link.hidden = false;
}

/** @param {import("../room/group-links.js").GroupLink} group */
function groupButton(group) {
  const { root } = groupMarkup();
  root.textContent = group.name;
  root.setAttribute("href", groupAddress(group));
  return root;
}

/** @param {HTMLElement} heading */
function layOutAsTiles(heading) {
  const words = (heading.textContent ?? "").split(" ");
  heading.replaceChildren();
  for (const [index, word] of words.entries()) {
    const { root } = wordMarkup();
    root.textContent = word;
    root.style.setProperty("--index", String(index));
    heading.append(root, " ");
  }
}
