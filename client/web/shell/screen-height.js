// Where the stylesheet's `--screen-height` is wrong: under an iPhone's keyboard, which covers the
// page instead of shrinking it, and without `dvh`, where it would reach under the toolbars.

const LOWEST_KEYBOARD_PX = 120;

export function followScreenHeight() {
  const page = document.documentElement;
  const knowsToolbars = CSS.supports("height", "100dvh");

  function note() {
    const { height = page.clientHeight, scale = 1 } = visualViewport ?? {};
    const uncovered = Math.round(height * scale); // zooming in is no keyboard
    const typing = uncovered < page.clientHeight - LOWEST_KEYBOARD_PX;
    if (typing) page.style.setProperty("--screen-height", `${uncovered}px`);
    else if (knowsToolbars) page.style.removeProperty("--screen-height");
    else page.style.setProperty("--screen-height", `${page.clientHeight}px`);
    // The browser has pushed the page up to show the field, and a race now fits without that.
    if (typing && scale === 1 && page.matches(".racing")) scrollTo(0, 0);
  }

  visualViewport?.addEventListener("resize", note);
  note();
}
