"""Which columns of a class list hold the pupil's name, by what schools call them."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

_WHOSE = re.compile(
    r"\b(?:students?|pupils?|learners?|child|legal|schuler(?:in(?:nen)?)?|in|innen|des|der"
    r"|eleves?|de|l|del|la|alumn[oa]s?|estudiantes?|a|s|of|the|الطالب|الطالبة|التلميذ)\b"
)


def _plain(heading: str) -> str:
    """Without case, accents, punctuation or a word for "pupil"."""
    letters = normalize("NFKD", heading).casefold()
    unaccented = "".join(own for own in letters if own.isalnum() or own.isascii() or own == "’")
    return re.sub(r"[\W_]", "", _WHOSE.sub("", unaccented.replace("_", " ")))


def _known(headings: str) -> frozenset[str]:
    return frozenset(map(_plain, headings.split(",")))


_GIVEN = _known(
    "first name,first names,first,given name,given names,forename,forenames,Vorname,Vornamen,"
    "Rufname,prénom,prénoms,prénom 1,nombres,nombre de pila,voornaam,roepnaam,imię,ad,adı,"
    "StudentFirstName,preferred forename,preferred first name,имя,الاسم الأول"
)
_FAMILY = _known(
    "last name,last,surname,family name,long name,Nachname,Familienname,Zuname,Langname,"
    "nom de famille,apellido,apellidos,primer apellido,apellido 1,apellido paterno,cognome,"
    "sobrenome,apelido,achternaam,nazwisko,soyad,soyadı,StudentLastName,preferred surname,"
    "фамилия,اسم العائلة,اللقب"
)
_SECOND_FAMILY = _known("segundo apellido,apellido 2,apellido materno")
# Beside a column of either kind, one of these is the other. Alone, it is the whole name.
_EITHER = _known(
    "name,names,Namen,full name,display name,StudentName,Schülername,vollständiger Name,nom,noms,"
    "nom complet,nombre,nombre completo,nombre y apellidos,nome,naam,prénom nom,prénom et nom,"
    "Vorname Nachname,Vor- und Nachname,first and last name,الاسم,اسم,الاسم الكامل"
)
_FAMILY_FIRST = _known(
    "surname first name,last name first name,surname forename,last first,Name Vorname,"
    "Nachname Vorname,nom prénom,nom et prénom,apellidos nombre,apellidos y nombre,"
    "apellidos y nombres,cognome e nome"
)


class NameColumns(NamedTuple):
    given: int  # or the whole name
    family: Sequence[int] = ()
    family_first: bool | None = None  # within one cell; nothing if the heading does not say

    @property
    def all(self) -> list[int]:
        return [self.given, *self.family]


def name_columns(headings: Sequence[str]) -> NameColumns | None:
    """The first of each kind, since a parent's name may follow under the same heading."""
    plain = [_plain(heading) for heading in headings]

    def first(kind: frozenset[str]) -> int | None:
        return next((place for place, own in enumerate(plain) if own in kind), None)

    given, family, either = first(_GIVEN), first(_FAMILY), first(_EITHER)
    if either is None:
        either = next((n for n, own in enumerate(headings) if _says_only_whose(own)), None)
    if given is None and family is not None:
        given = either
    elif family is None and given is not None:
        family = either
    if given is not None:
        families = [place for place in (family, first(_SECOND_FAMILY)) if place is not None]
        return NameColumns(given, families, family_first=False)
    if (both := first(_FAMILY_FIRST)) is not None:
        return NameColumns(both, family_first=True)
    if either is not None:
        return NameColumns(either)
    return None if family is None else NameColumns(family, family_first=False)


def _says_only_whose(heading: str) -> bool:
    return sum(map(str.isalpha, heading)) > len("del") and not _plain(heading)
