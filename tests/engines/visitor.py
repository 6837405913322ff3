"""A person at Firefox or WebKit, who has a pointer and a keyboard."""

from testbed.engines import PATIENCE_SECONDS

# The box of the first match, once it is there, has come to rest and is what a press would hit.
FIND = """async (selector, text, seconds) => {
    const deadline = performance.now() + 1000 * seconds;
    let before;
    while (performance.now() < deadline) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        const found = [...document.querySelectorAll(selector)].find(
            (element) => element.textContent.toLowerCase().includes(text.toLowerCase()));
        if (!found || found.getAnimations().length) continue;
        found.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = found.getBoundingClientRect();
        const box = { x: x + width / 2, y: y + height / 2, width, height };
        const hit = found.contains(document.elementFromPoint(box.x, box.y));
        if (hit && JSON.stringify(box) === before) return box;
        before = JSON.stringify(box);
    }
    throw new Error(`No ${selector} with "${text}" in: ${document.body.innerText}`);
}"""
NOTE_ERRORS = """() => {
    window.errors = [];
    console.error = (error) => errors.push(String(error));
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
}"""
ENTER = "\ue007"


class Visitor:
    def __init__(self, engine, pointer="mouse"):
        self.engine = engine
        self.pointer = pointer

    def visit(self, url):
        self.engine.visit(url)
        self.engine.run(NOTE_ERRORS)

    def errors(self):
        """Without the notice that a change of size will be reported one frame later."""
        return [own for own in self.engine.run("() => errors") if "ResizeObserver loop" not in own]

    def see(self, selector, text=""):
        """Its middle and size. WebDriver gives a script half a minute."""
        return self.engine.run(FIND, selector, text, PATIENCE_SECONDS / 2 - 1)

    def press(self, selector, text=""):
        box = self.see(selector, text)
        self.drag((box["x"], box["y"]))

    def drag(self, start, *path):
        first, *moves = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
            for x, y in (start, *path)
        ]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {
            "type": "pointer",
            "id": self.pointer,
            "parameters": {"pointerType": self.pointer},
        }
        self.engine.act(source | {"actions": [first, down, *moves, up]})

    def type(self, text):
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.engine.act({"type": "key", "id": "keyboard", "actions": strokes})
