"""Generated names: an animal, and an adjective that agrees with it. The lists are model-written.

Animals that are insults in a language, such as "zorra" and "blaireau", are left out of its list.
"""

from functools import cache
from typing import NamedTuple


class _Words(NamedTuple):
    pattern: str
    animals: tuple[str, ...]  # by gender
    adjectives: str  # each with one form for every gender, or with one for all


_LANGUAGES = {
    "en": _Words(
        "{adjective} {animal}",
        (
            "Badger Bison Dolphin Eagle Falcon Fox Gecko Heron Koala Lemur "
            "Lynx Moose Otter Owl Panda Penguin Puffin Robin Tiger Zebra",
        ),
        "Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden "
        "Happy Jolly Keen Lucky Mighty Nimble Rapid Sunny Swift Witty",
    ),
    "de": _Words(
        "{adjective} {animal}",
        (
            "Adler Biber Dachs Delfin Elch Falke Fuchs Igel Koala Luchs Panda Pinguin Tiger",
            "Eule Gazelle Giraffe Möwe",
            "Känguru Rentier Zebra",
        ),
        " ".join(
            f"{stem}er/{stem}e/{stem}es"
            for stem in (
                *("Edl", "Eifrig", "Fleißig", "Flink", "Flott", "Fröhlich", "Golden", "Heiter"),
                *("Klug", "Kühn", "Lustig", "Munter", "Mutig", "Pfiffig", "Ruhig", "Sanft"),
                *("Schlau", "Schnell", "Stark", "Tapfer"),
            )
        ),
    ),
    "es": _Words(
        "{animal} {adjective}",
        (
            "Bisonte Castor Colibrí Delfín Erizo Halcón Jaguar Koala León Lince Panda Tigre Tucán",
            "Águila Ardilla Cebra Gacela Jirafa Nutria Pantera",
        ),
        "Ágil Alegre Amable Astuto/Astuta Audaz Brillante Cósmico/Cósmica Curioso/Curiosa "
        "Dorado/Dorada Feliz Fuerte Genial Ingenioso/Ingeniosa Intrépido/Intrépida Noble "
        "Sabio/Sabia Sereno/Serena Tenaz Valiente Veloz",
    ),
    "fr": _Words(
        "{animal} {adjective}",
        (
            "Aigle Bison Castor Colibri Dauphin Écureuil Faucon Koala Lion Lynx Panda Renard Tigre",
            "Abeille Gazelle Girafe Hirondelle Loutre Mésange Panthère",
        ),
        "Agile Astucieux/Astucieuse Audacieux/Audacieuse Brillant/Brillante Calme Cosmique "
        "Courageux/Courageuse Curieux/Curieuse Doré/Dorée Génial/Géniale Habile Intrépide "
        "Joyeux/Joyeuse Magique Paisible Rapide Rusé/Rusée Sage Vaillant/Vaillante Vif/Vive",
    ),
    "ar": _Words(
        "{animal} {adjective}",
        (
            "أسد نمر فهد صقر نسر غزال دلفين حصان بطريق سنجاب أرنب بلبل هدهد",
            "فراشة نحلة زرافة حمامة يمامة نعامة سلحفاة",
        ),
        " ".join(
            f"{stem}/{stem}ة"
            for stem in (
                *("شجاع", "سريع", "ذكي", "سعيد", "هادئ", "نشيط", "لطيف", "ذهبي", "قوي", "ماهر"),
                *("حكيم", "مرح", "رشيق", "جريء", "لامع", "كريم", "نبيل", "بارع", "ودود", "مبدع"),
            )
        ),
    ),
    "uk": _Words(
        "{adjective} {animal}",
        (
            "Барс Бобер Дельфін Зубр Їжак Кит Лев Лис Лось Орел Пінгвін Сокіл Тигр",
            "Білка Бджола Зебра Ластівка Панда Рись Сова",
        ),
        " ".join(
            f"{stem}ий/{stem}а"
            for stem in (
                *("Бадьор", "Весел", "Відважн", "Вправн", "Добр", "Дружн", "Золот", "Зорян"),
                *("Кмітлив", "Лагідн", "Мудр", "Прудк", "Сильн", "Смілив", "Сонячн", "Спритн"),
                *("Хоробр", "Чемн", "Швидк", "Щаслив"),
            )
        ),
    ),
    "tr": _Words(
        "{adjective} {animal}",
        (
            "Arı Aslan Atmaca Balina Ceylan Kanguru Kaplan Kartal Kelebek Kirpi "
            "Koala Kunduz Martı Panda Penguen Sincap Şahin Vaşak Yunus Zebra",
        ),
        "Akıllı Altın Atik Becerikli Bilge Cesur Çalışkan Çevik Güçlü Hızlı "
        "Kibar Meraklı Mutlu Neşeli Parlak Sakin Sevimli Şanslı Yiğit Zeki",
    ),
    "fa": _Words(
        "{animal} {adjective}",
        (
            "ببر بلبل پلنگ پنگوئن خرگوش دلفین سنجاب شاهین شیر طاووس "
            "عقاب غزال قناری کبوتر گوزن نهنگ هدهد یوزپلنگ زنبور اسب",
        ),
        "آرام باهوش پرتلاش تندرو توانا چابک خندان خلاق دانا درخشان "
        "دلیر زرنگ شاد شجاع صبور طلایی قهرمان کنجکاو ماهر مهربان",
    ),
}


def nicknames(language: str) -> tuple[str, ...]:
    """All the names of an interface language, or the English ones."""
    return _names(_LANGUAGES.get(language, _LANGUAGES["en"]))


@cache
def _names(words: _Words) -> tuple[str, ...]:
    return tuple(
        words.pattern.format(animal=animal, adjective=forms[gender % len(forms)])
        for forms in (adjective.split("/") for adjective in words.adjectives.split())
        for gender, animals in enumerate(words.animals)
        for animal in animals.split()
    )
