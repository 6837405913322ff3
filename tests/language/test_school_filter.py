import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrace.language.school_filter import is_rude_name, suits_school


@pytest.mark.parametrize(
    ("language", "unsuitable", "fine"),
    [
        ("en", "What an ASS.", "The class passed the assessment in Sussex."),
        ("en", "We kill time, then kill Tom.", "We read to kill time."),
        ("de", "So eine Scheiße!", "Der Barsch ist dick."),
        ("es", "Lo van a matar.", "Leo para matar el tiempo con la computadora."),
        ("fr", "Il l'a tuée.", "Tu viens au pique-nique pieds nus ?"),
        ("it", "Che cazzo fai?", "Si vede a occhio nudo."),
        ("pt", "Ele está bêbado.", "Ele mora na mata."),
        ("ru", "Его УБИЛИ.", "Надо убить время."),
        ("uk", "Його вбили.", "Треба вбити час."),
        ("tr", "İntihar etti.", "Onu eve götürdüm."),
        ("ar", "أكره القَتْل.", "أحب المدرسة."),
        ("he", "הוא הרוצח.", "הוא רוצה מים."),
        ("ja", "彼を殺した。", "注文が殺到した。"),
        ("zh", "他杀了人。", "这是个大麻烦。"),
        ("ko", "그는 자살했다.", "그는 잔다."),
        ("vi", "Anh ta giết người.", "Tôi đọc để giết thời gian."),
        ("th", "เขาฆ่าคน", "เขาฆ่าเวลา"),
    ],
)
def test_listed_words_count_only_whole_and_outside_innocent_phrases(language, unsuitable, fine):
    assert not suits_school(unsuitable, language)
    assert suits_school(fine, language)


def test_a_word_counts_only_in_its_own_language():
    assert suits_school("Have a bite, it's no con.", "en")
    assert suits_school("Shit.", "../school/en")


@pytest.mark.parametrize(
    "name",
    [
        *["fuck", "F U C K", "f.u.c.k.e.r", "fuuuuck", "fück", "ｆｕｃｋ", "fu\u200bck", "fuсk"],
        *["sh1t", "$h!t", "5lut", "s1ut", "a55", "f*ck", "xXbitchXx", "BigAss", "a s s"],
        *["Hitler88", "Arschloch", "hijo de puta", "Сука", "傻逼", "fυck", "ВІТСН"],
    ],
)
def test_rude_nicknames_are_seen_through(name):
    assert is_rude_name(name)


@pytest.mark.parametrize(
    "name",
    [
        *["Scunthorpe", "Cassandra", "Hassan", "Dickens", "Hancock", "Dominique", "Nazir"],
        *["Akshita", "Yamashita", "Analía", "Ana L.", "Ana1", "Anu S", "Marica", "Killian"],
        *["Siriporn", "Dildora", "Νίκος", "Максим"],
        *["Titus", "Essex", "Connor", "Nigel", "Player 455", "Мария", "さくら", "محمد", ""],
    ],
)
def test_ordinary_names_pass(name):
    assert not is_rude_name(name)


@given(st.text(max_size=20))
def test_no_ending_hides_a_rude_name(ending):
    assert is_rude_name(f"fuck {ending}")


@pytest.mark.parametrize(
    ("language", "word"),
    [("ru", "су\u0301ка"), ("ru", "сýка"), ("de", "Schei\xadße"), ("en", "sh\u200bit")],
)
def test_stress_marks_and_invisible_ones_hide_nothing(language, word):
    assert not suits_school(word, language)
    assert is_rude_name(word)
