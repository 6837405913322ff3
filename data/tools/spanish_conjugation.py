"""Conjugates a Spanish verb by rule. Where its stem may change, the forms in use decide."""

import re
from collections.abc import Callable, Iterator

PRESENT = {
    "a": "o as a amos áis an",
    "e": "o es e emos éis en",
    "i": "o es e imos ís en",
}
# By how the infinitive ends: the stems of "I", of the preterite and of the future.
IRREGULAR_STEMS = {
    "tener": ("teng", "tuv", "tendr"),
    "venir": ("veng", "vin", "vendr"),
    "poner": ("pong", "pus", "pondr"),
    "hacer": ("hag", "hic", "har"),
    "decir": ("dig", "dij", "dir"),
    "traer": ("traig", "traj", ""),
    "ducir": ("duzc", "duj", ""),
    "caer": ("caig", "", ""),
    "salir": ("salg", "", "saldr"),
    "valer": ("valg", "", "valdr"),
    "poder": ("", "pud", "podr"),
    "querer": ("", "quis", "querr"),
    "saber": ("sep", "sup", "sabr"),
    "caber": ("quep", "cup", "cabr"),
    "haber": ("hay", "hub", "habr"),
    "estar": ("", "estuv", ""),
    "andar": ("", "anduv", ""),
    "oír": ("oig", "", "oir"),
}
WHOLE_WORD_ONLY = ("estar", "andar")  # not "prestar" or "mandar"
PARTICIPLES = {
    "poner": "puesto",
    "hacer": "hecho",
    "decir": "dicho",
    "olver": "uelto",
    "scribir": "scrito",
    "brir": "bierto",
    "morir": "muerto",
    "romper": "roto",
}
_WAS = "fui fuiste fue fuimos fuisteis fueron"
IRREGULAR = {
    "ser": {
        "present": "soy eres es somos sois son",
        "preterite": _WAS,
        "imperfect": "era eras era éramos erais eran",
        "subjunctive": "sea seas sea seamos seáis sean",
    },
    "ir": {
        "present": "voy vas va vamos vais van",
        "preterite": _WAS,
        "imperfect": "iba ibas iba íbamos ibais iban",
        "subjunctive": "vaya vayas vaya vayamos vayáis vayan",
        "gerund": "yendo",
    },
    "estar": {
        "present": "estoy estás está estamos estáis están",
        "subjunctive": "esté estés esté estemos estéis estén",
    },
    "dar": {
        "present": "doy das da damos dais dan",
        "preterite": "di diste dio dimos disteis dieron",
        "subjunctive": "dé des dé demos deis den",
    },
    "ver": {
        "present": "veo ves ve vemos veis ven",
        "preterite": "vi viste vio vimos visteis vieron",
        "imperfect": "veía veías veía veíamos veíais veían",
        "subjunctive": "vea veas vea veamos veáis vean",
        "participle": "visto",
    },
    "haber": {"present": "he has ha hemos habéis han"},
    "saber": {"present": "sé sabes sabe sabemos sabéis saben"},
    "oír": {"present": "oigo oyes oye oímos oís oyen"},
    "poder": {"gerund": "pudiendo"},
    "oler": {
        "present": "huelo hueles huele olemos oléis huelen",
        "subjunctive": "huela huelas huela olamos oláis huelan",
    },
}
COMMANDS = {"ser": "sé", "ir": "ve", "tener": "ten", "venir": "ven", "poner": "pon"}
COMMANDS |= {"hacer": "haz", "decir": "di", "salir": "sal", "haber": ""}
_EIR = {
    "present": "ío íes íe eímos eís íen",
    "preterite": "eí eíste ió eímos eísteis ieron",
    "subjunctive": "ía ías ía iamos iais ían",
    "gerund": "iendo",
}
_STEM_CHANGES = (("e", "ie"), ("e", "i"), ("o", "ue"), ("u", "ue"), ("i", "í"), ("u", "ú"))
_SUBJUNCTIVE = {"a": "e es e emos éis en", "e": "a as a amos áis an", "i": "a as a amos áis an"}


def conjugate(verb: str, use: Callable[[str], float]) -> dict[str, list[str]]:
    """`use` says how common a form of this verb is."""
    stem, vowel = verb[:-2], verb[-2].replace("í", "i")
    mine, past, future = _irregular_stems(verb)
    they = "an" if vowel == "a" else "en"
    strong = max((stem, *_changed(stem)), key=lambda own: use(own + they))
    # "Siento" and "duermo" have "sintió" and "durmió".
    weak = stem
    if vowel == "i" and strong != stem:
        weak = re.sub("[eo](?=[^aeiou]*(?:gu)?$)", lambda old: "iu"[old[0] == "o"], stem, count=1)
    if not mine and vowel != "a" and re.search("[aeiou]c$", stem):
        mine = stem[:-1] + "zc"

    def in_persons(stems: list[str], endings: str) -> list[str]:
        return [_spelt(*pair, vowel) for pair in zip(stems, endings.split(), strict=True)]

    stressed = [strong, strong, strong, stem, stem, strong]
    present = in_persons(stressed, PRESENT[vowel])
    subjunctive = in_persons([strong, strong, strong, weak, weak, strong], _SUBJUNCTIVE[vowel])
    if mine:
        present[0] = mine + "o"
        subjunctive = [mine + ending for ending in _SUBJUNCTIVE[vowel].split()]
    if past:
        endings = f"e iste o imos isteis {'eron' if past.endswith('j') else 'ieron'}"
        preterite = [(past + own).replace("hico", "hizo") for own in endings.split()]
    elif vowel == "a":
        preterite = in_persons([stem] * 6, "é aste ó amos asteis aron")
    else:
        preterite = in_persons([stem, stem, weak, stem, stem, weak], "í iste ió imos isteis ieron")
    imperfect = "aba abas aba ábamos abais aban" if vowel == "a" else "ía ías ía íamos íais ían"
    future = future or verb.replace("í", "i")
    forms = {
        "present": present,
        "preterite": preterite,
        "imperfect": [stem + ending for ending in imperfect.split()],
        "future": [future + ending for ending in ("é", "ás", "á", "emos", "éis", "án")],
        "conditional": [future + "í" + own for own in ("a", "as", "a", "amos", "ais", "an")],
        "subjunctive": subjunctive,
        "gerund": [_spelt(weak, "ando" if vowel == "a" else "iendo", vowel)],
        "participle": [_participle(verb, vowel)],
    }
    if verb.endswith("eír"):
        forms |= {tense: [verb[:-3] + end for end in own.split()] for tense, own in _EIR.items()}
    forms |= {tense: own.split() for tense, own in IRREGULAR.get(verb, {}).items()}
    command = COMMANDS.get(verb, forms["present"][2])
    forms["imperative"] = ["", command, "", "", verb[:-1] + "d", ""]
    base = forms["participle"][0][:-1]
    forms["participle"] = [base + ending for ending in ("o", "a", "os", "as")]
    return forms


def _irregular_stems(verb: str) -> tuple[str, ...]:
    for ending, stems in IRREGULAR_STEMS.items():
        if verb == ending or (verb.endswith(ending) and ending not in WHOLE_WORD_ONLY):
            return tuple(own and verb.removesuffix(ending) + own for own in stems)
    return "", "", ""


def _changed(stem: str) -> Iterator[str]:
    for old, new in _STEM_CHANGES:
        before, found, after = stem.rpartition(old)
        if found:
            yield before + new + after
    if stem.endswith("u"):
        yield stem + "y"


def _participle(verb: str, vowel: str) -> str:
    for ending, form in PARTICIPLES.items():
        if verb.endswith(ending):
            return verb.removesuffix(ending) + form
    return _spelt(verb[:-2], "ado" if vowel == "a" else "ido", vowel)


def _spelt(stem: str, ending: str, vowel: str) -> str:
    """The spelling changes to keep the stem's sound: busqué, cojo, leyó."""
    if vowel == "a" and ending[0] in "eé":
        stem = re.sub("[cgz]$", lambda old: {"c": "qu", "g": "gu", "z": "c"}[old[0]], stem)
    elif vowel != "a" and ending[0] in "aáo":
        stem = re.sub("(?:gu|g|c)$", lambda old: {"gu": "g", "g": "j", "c": "z"}[old[0]], stem)
        stem += "y" * stem.endswith("u")
    elif vowel != "a" and re.search("(?:[aeo]|[^gq]u)$", stem):
        if ending.startswith(("ió", "ie")):
            ending = "y" + ending[1:]
        elif ending.startswith("i") and not stem.endswith("u"):
            ending = "í" + ending[1:]
    return stem + ending
