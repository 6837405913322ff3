"""Ways to play a sentence board as a person does: by mouse, by touch, by taps and by keyboard.

A sentence is given as its tiles' words with spaces between, such as "ich bin hier".
"""

from dataclasses import dataclass

from playwright.sync_api import expect

TILES = ".sentence-play .sentence-tile"
OPEN_BOARD = ".sentence-play .sentence-board:not(.locked)"
LOOK = """async (board) => {
    const gliding = board.getAnimations({ subtree: true });
    await Promise.allSettled(gliding.map((animation) => animation.finished));
    return [...board.querySelectorAll(".sentence-tile")].map((tile, id) => {
        const { x, y, width, height } = tile.getBoundingClientRect();
        const laid = tile.ariaPressed === "true";
        const text = tile.dataset.word ?? tile.textContent;
        return { id, text, x: x + width / 2, y: y + height / 2, laid,
                 width: tile.offsetWidth, height: tile.offsetHeight };
    });
}"""


@dataclass(frozen=True)
class Seen:
    """A tile on screen, in pixels. x and y are its middle."""

    id: int
    text: str
    x: float
    y: float
    width: float
    height: float
    laid: bool

    @property
    def middle(self):
        return self.x, self.y


class Fingers:
    """Real touches, which Playwright offers only as taps."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.down = {}

    def press(self, point, finger=0):
        self.down[finger] = point
        self._send("touchStart", self.down)

    def move(self, point, finger=0):
        self.down[finger] = point
        self._send("touchMove", self.down)

    def lift(self, finger=0):
        self._send("touchEnd", {finger: self.down.pop(finger)})

    def cancel(self):
        self.down = {}
        self._send("touchCancel", {})

    def drag(self, start, end):
        self.press(start)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)
        self.lift()

    def _send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def mouse_drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def tiles(page):
    """By id, once they have come to rest."""
    return [Seen(**tile) for tile in page.locator(".sentence-play .sentence-board").evaluate(LOOK)]


def is_rtl(page):
    return page.locator(".sentence-play .sentence-board").get_attribute("dir") == "rtl"


def laid_tiles(page):
    """The tiles on the lines, in the order in which a person reads them."""
    forward = -1 if is_rtl(page) else 1
    laid = [tile for tile in tiles(page) if tile.laid]
    return sorted(laid, key=lambda tile: (round(tile.y), forward * tile.x))


def reading(page):
    return " ".join(tile.text for tile in laid_tiles(page))


def waiting_tile(page, word):
    """A tile with this word that is still in the tray."""
    return next(t for t in tiles(page) if not t.laid and t.text.casefold() == word.casefold())


def first_place(page):
    """A point on the first word of a sentence that runs from the left."""
    lines = page.locator(".sentence-lines").bounding_box()
    return lines["x"] + 30, lines["y"] + 30


def wait_for_board(page, sentence=""):
    """Waits until the board can be played, and is this sentence's rather than the last one's."""
    expect(page.locator(OPEN_BOARD)).to_be_visible()
    for word in sentence.split()[:2]:
        expect(page.locator(TILES).filter(has_text=word).first).to_be_visible()


def expect_solved(page):
    expect(page.locator(".player-board.solved")).to_be_visible()


def solve_by_mouse(page, sentence):
    _solve_by_dragging(page, sentence, lambda start, end: mouse_drag(page, start, end))


def solve_by_touch(page, sentence):
    _solve_by_dragging(page, sentence, Fingers(page).drag)


def solve_by_taps(page, sentence):
    """With a finger on a touch screen, and otherwise with clicks."""
    wait_for_board(page, sentence)
    tap = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    for word in sentence.split():
        tap(*waiting_tile(page, word).middle)


def solve_by_keyboard(page, sentence):
    wait_for_board(page, sentence)
    for word in sentence.split():
        focus_tile(page, waiting_tile(page, word))
        page.keyboard.press("Enter")


def focus_tile(page, tile):
    """By arrow keys. The board has the focus when a round opens."""
    button = page.locator(TILES).nth(tile.id)
    for _ in range(page.locator(TILES).count() + 1):
        if button.evaluate("(button) => button === document.activeElement"):
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrow keys never reached {tile.text}")


def _solve_by_dragging(page, sentence, drag):
    """Drops each word just past the one before. The board wraps it if the line is full."""
    wait_for_board(page, sentence)
    lines = page.locator(".sentence-lines").bounding_box()
    forward = -1 if is_rtl(page) else 1
    for word in sentence.split():
        tile = waiting_tile(page, word)
        if laid := laid_tiles(page):
            edge, y = laid[-1].x + forward * laid[-1].width / 2, laid[-1].y
        else:
            edge = lines["x"] + (lines["width"] if forward < 0 else 0)
            y = lines["y"] + tile.height * 0.7
        x = edge + forward * (tile.width / 2 + 10)
        drag(tile.middle, (min(max(x, lines["x"]), lines["x"] + lines["width"]), y))
