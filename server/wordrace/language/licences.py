"""The licence that a sentence's credit implies."""

from wordrace.protocol.sentence import Licence

TATOEBA = Licence("CC BY 2.0 FR", "https://creativecommons.org/licenses/by/2.0/fr/")


def licence_of(credit: str) -> Licence | None:
    return TATOEBA if "tatoeba" in credit.lower() else None
