import { asCode, chooseName } from "../room/tickets.js";
import { api } from "../shell/api.js";
import { explain } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { navigate } from "../shell/router.js";
import { recall } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { practiceShelf } from "./practice.js";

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
              <input class="home-code" data-part="code" maxlength="20" dir="ltr" required
                pattern=".*[A-Za-z0-9].*" autocomplete="off" autocapitalize="characters"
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
        </form>
        <div class="row home-host">
          <a class="button" href="./?page=new" data-icon="flag" data-t="home.friends"></a>
          <a class="button" href="./?page=new&amp;kind=class" data-icon="plus" data-t="home.class"></a>
        </div>
      </div>
      <nav class="row home-links">
        <a href="./?page=decks" data-t="home.decks"></a>
        <a href="./?page=reports" data-t="home.reports"></a>
      </nav>
    </main>
  </div>`);
const wordMarkup = template(`<span class="tile"></span>`);

export function page() {
  const { root, part } = markup();
  root.prepend(masthead());
  part("top").after(practiceShelf());
  layOutAsTiles(part("title"));
  part("name", HTMLInputElement).value = recall("name", "");

  part("join").onsubmit = async (event) => {
    event.preventDefault();
    const code = asCode(part("code", HTMLInputElement).value);
    const name = part("name", HTMLInputElement).value.trim();
    try {
      // Asked here, so that a mistyped code can be mended where it stands.
      await api(`api/rooms/${encodeURIComponent(code)}`, { token: null });
    } catch (error) {
      part("problem").textContent = explain(error);
      part("code").focus();
      return;
    }
    if (name) chooseName(code, name);
    navigate({ room: code });
  };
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
