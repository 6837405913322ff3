"""Machine translation for hints that a deck lacks."""

from wordrace.decks.translation.google import GoogleTranslate
from wordrace.decks.translation.libre import LibreTranslate
from wordrace.decks.translation.service import TranslationFailed, Translator

__all__ = ["GoogleTranslate", "LibreTranslate", "TranslationFailed", "Translator"]
