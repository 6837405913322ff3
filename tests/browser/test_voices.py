"""Which of a device's voices reads aloud."""

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.consoles import button, classroom
from tests.browser.visits import hosting, join

# Shaped like the lists of macOS, with a joke voice first, and of Android.
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({ text, voice, lang }) => text && spoken.push([voice.name, lang]);
    speechSynthesis.getVoices = () => [
        ["Albert", "en-US", "Albert"],
        ["Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"],
        ["Anna", "de-DE", "Anna"],
        ["English", "eng-GBR-f000", "English"],
        ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
    ].map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, localService: true }));
"""


def test_a_normal_voice_of_the_language_comes_first_and_can_be_changed(server, phone):
    phone.add_init_script(VOICES)
    voices = phone.get_by_label("Voice for reading aloud")
    with hosting(server) as host:
        join(phone, server.url, host.code, "Mia")
        phone.get_by_role("button", name="Menu").click()
        expect(voices.locator("option")).to_have_text(["Samantha", "English", "Albert", "Bulles"])

        voices.select_option(label="English")
        assert phone.evaluate("spoken") == [["English", "en"]]
        phone.reload()
        phone.get_by_role("button", name="Menu").click()
        expect(voices).to_have_value("English")


def test_a_class_hears_its_console_which_shows_the_text_once_it_has_no_voice(server, laptop):
    laptop.add_init_script(VOICES)
    heard = {"mode": "sentence", "items": ["We swim on Mondays."], "prompt": "listen"}
    with (
        classroom(server, laptop, seconds=600, **heard) as host,
        connect(
            f"ws://127.0.0.1:{server.port}/ws/{host.code}", proxy=None, max_queue=None
        ) as pupil,
    ):
        pupil.send('{"type": "join", "role": "player", "name": "Mia"}')
        host.id_of("Mia")
        host.send("start")
        laptop.wait_for_function("() => spoken.length === 1")
        button(laptop, "Slowly").click()
        laptop.wait_for_function("() => spoken.length === 2")
        expect(laptop.get_by_text("We swim on Mondays.")).to_have_count(0)

        laptop.evaluate("() => { speechSynthesis.getVoices = () => []; }")
        button(laptop, "Again").click()
        expect(laptop.get_by_text("We swim on Mondays.")).to_be_visible()
