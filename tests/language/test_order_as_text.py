import pytest

from wordrace.language.order_as_text import as_sentence
from wordrace.language.tiles import same_words, split


@pytest.mark.parametrize(
    ("language", "text", "order", "written"),
    [
        ("de", "Ich bin jetzt da. (ugs.)", "jetzt bin ich da", "Jetzt bin ich da."),
        ("de", "ich bin jetzt da", "jetzt bin ich da", "jetzt bin ich da"),
        ("es", "¿Vienes tú hoy?", "hoy vienes tú", "¿Hoy vienes tú?"),
        ("fr", "Tu viens demain ?", "demain tu viens", "Demain tu viens ?"),
        ("en", "At 9 a.m. we go.", "we go at 9 a.m.", "We go at 9 a.m."),
        ("nl", "Wij eten 's avonds.", "'s avonds eten wij", "'s Avonds eten wij."),
        ("tr", "Ben iyi biriyim.", "iyi biriyim ben", "İyi biriyim ben."),
        ("ja", "私は今日行きます。", "今日 私は 行きます", "今日私は行きます。"),
        ("ja", "ぼくは きょう いきます。", "きょう ぼくは いきます", "きょう ぼくは いきます。"),
    ],
)
def test_another_order_gets_the_capital_and_stop_of_its_sentence(language, text, order, written):
    assert as_sentence(order.split(), text, language) == written
    assert same_words(split(written, language), split(text, language))
