"""Which of a device's voices reads aloud."""

from playwright.sync_api import expect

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
