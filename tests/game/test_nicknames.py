import pytest

from wordrace.game.names import MAX_NAME_LENGTH
from wordrace.game.nicknames import nicknames
from wordrace.language.school_filter import is_rude_name


@pytest.mark.parametrize(
    ("language", "agreeing"),
    [
        ("en", {"Bold Badger"}),
        ("de", {"Mutiger Dachs", "Mutige Eule", "Mutiges Zebra"}),
        ("es", {"Tigre Sabio", "Cebra Sabia", "Cebra Veloz"}),
        ("fr", {"Renard Vif", "Loutre Vive"}),
        ("ar", {"أسد شجاع", "فراشة شجاعة"}),
        ("uk", {"Мудрий Лис", "Мудра Сова"}),
        ("tr", {"Cesur Kartal"}),
        ("fa", {"شیر شجاع"}),
    ],
)
def test_each_interface_language_has_names_that_agree_and_suit_a_class(language, agreeing):
    names = nicknames(language)
    assert agreeing <= set(names)
    assert len(set(names)) == 400
    assert max(map(len, names)) <= MAX_NAME_LENGTH
    assert not any(map(is_rude_name, names))


def test_another_language_gets_english_names():
    assert nicknames("fi") == nicknames("") == nicknames("en")
