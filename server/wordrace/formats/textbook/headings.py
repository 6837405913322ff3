"""Titles and section headings that say what they are, wherever they stand."""

import re

from wordrace.formats.tables.table import is_comment
from wordrace.language.entries import has_stop, word_count

MAX_WORDS = 10

_NUMBERED = re.compile(
    r"(?:unit|lesson|chapter|module?|topic|week|part|section|exercise|page|lektion|kapitel|einheit"
    r"|thema|woche|teil|übung|seite|unidad|lección|capítulo|tema|semana|módulo|unité|leçon|chapitre"
    r"|dossier|séquence|semaine|unità|lezione|unidade|lição|ünite|урок|розділ|тема|الوحدة|الدرس|درس)"
    r" (?:\d{1,3}[a-z]?|[IVX]{1,4}|(?:one|two|three|four|five|six|seven|eight|nine|ten"
    r"|ال(?:أول|ثاني|ثالث|رابع|خامس|سادس|سابع|ثامن|تاسع|عاشر)[ةى]?)(?=$|\s?:))"
    r"(?:\.\d+)?(?:$|\s?[-–—:.·|(]|\s(?-i:[A-ZÀ-Ý¿¡]))",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:\w{1,3}[.)]?\s)?(?:(?:new|key|useful|example|model|neue|wichtige|nützliche)\s)?"
    r"(?:vocab(?:ulary)?|word ?list|words|nouns|verbs|adjectives|adverbs|phrases|sentences"
    r"|expressions|examples|dialogue?|text|reading|grammar|topic|(?:lern)?wortschatz|vokabeln|wörter"
    r"|nomen|substantive|verben|adjektive|(?:beispiel)?sätze|redemittel|wendungen|beispiele|lesetext"
    r"|grammatik|thema|vocabulario|palabras|sustantivos|verbos|adjetivos|frases|oraciones|expresiones"
    r"|ejemplos|diálogo|texto|lectura|gramática|tema|vocabulaire|lexique|mots|noms|verbes|adjectifs"
    r"|exemples|texte|grammaire|thème|vocabolario|frasi|المفردات|الجمل|слова|речення)"
    r"(?:\s(?:\d{1,2}|útiles|utiles|nuevas|clave|clés))?",
    re.IGNORECASE,
)
_AFTER_NAME = re.compile(r"\s[-–—/(]|:")
_DECORATION = "*_=-–—# \t"


def is_heading(line: str) -> bool:
    """ "Lektion 3: Meine Schule", "## Verbs", "Sätze (sentences)", "Im Restaurant:"."""
    if is_comment(line):
        return True
    text = line.strip(_DECORATION)
    if word_count(text) > MAX_WORDS or not any(map(str.isalpha, text)):
        return False
    if _NUMBERED.match(text):
        return True
    if has_stop(text) or text[0].islower():
        return False
    name = _AFTER_NAME.split(text, maxsplit=1)[0].strip()
    return bool(_SECTION.fullmatch(name)) or (text.endswith(":") and "\t" not in text)
