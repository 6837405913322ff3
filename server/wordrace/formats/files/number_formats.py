"""A number or date of an Excel sheet, as its cell's format shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from locale import windows_locale

from babel import Locale, UnknownLocaleError
from babel.dates import format_datetime
from babel.numbers import format_decimal

LOCALE = re.compile(r"\[\$[^\]-]*-([0-9A-Fa-f]+)\]")
# Quoted text, an escaped letter, a currency; then padding, colours and conditions, which show none.
LITERAL = r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|[_*].|\[[^\]]*\]'
DATE_PART = re.compile(rf"(?P<code>AM/PM|y+|m+|d+|h+|s+)|{LITERAL}", re.IGNORECASE)
NUMBER_PART = re.compile(rf"(?P<code>[#0][#0,]*(?:\.[#0]+)?|(?i:General))|{LITERAL}")
SYSTEM_DATES = ("mm-dd-yy", "m/d/yy")  # stand for the short date of whichever computer shows them
DAY_NAMES = {3: "EEE", 4: "EEEE"}
MAX_FORMAT_LENGTH = 255  # Excel's own limit


def as_shown(value: object, number_format: str) -> str:
    section, *others = number_format[:MAX_FORMAT_LENGTH].split(";")
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if value < 0:
            has_own_section = bool(others and re.search(r"[#0]", others[0]))
            return _number(-value, others[0]) if has_own_section else f"-{_number(-value, section)}"
        case int() | float():
            return _number(value, section)
        case datetime():
            return _moment(value, section)
        case date():
            return _moment(datetime.combine(value, time()), section)
        case time():
            return _moment(datetime.combine(date(1900, 1, 1), value), section)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in section)
    return str(value)


def _number(value: float, section: str) -> str:
    if "?/" in section:
        return _fraction(value)
    codes = [part for part in NUMBER_PART.finditer(section) if part["code"]]
    if len(codes) != 1 or value >= 1e15:
        return f"{value:.15g}"
    scale = 100 if "%" in NUMBER_PART.sub("", section) else 1
    digits = f"{value:.15g}"
    if not codes[0]["code"].isalpha():
        with localcontext(rounding=ROUND_HALF_UP, prec=2 * MAX_FORMAT_LENGTH):
            digits = format_decimal(Decimal(str(value)) * scale, codes[0]["code"], _locale(section))
    return NUMBER_PART.sub(lambda part: digits if part["code"] else _literal(part), section).strip()


def _fraction(value: float) -> str:
    whole, rest = divmod(Fraction(value).limit_denominator(99), 1)
    return " ".join(str(part) for part in (whole, rest) if part) or "0"


def _moment(value: datetime, section: str) -> str:
    if section in SYSTEM_DATES:
        return value.date().isoformat()
    codes = [code.lower() for part in DATE_PART.finditer(section) if (code := part["code"])]
    patterns = (_date_pattern(codes, place) for place in range(len(codes)))
    # Formatted together, since a month's name is inflected beside a day in many languages.
    fields = iter(format_datetime(value, "|".join(patterns), locale=_locale(section)).split("|"))
    return DATE_PART.sub(lambda part: next(fields) if part["code"] else _literal(part), section)


def _date_pattern(codes: list[str], place: int) -> str:
    """Excel's code in Unicode's notation."""
    code = codes[place][:4]
    match code[0]:
        case "a":
            return "a"
        case "h":
            return code[:2] if "am/pm" in codes else code[:2].upper()
        case "d":
            return DAY_NAMES.get(len(code), code)
        case "m":
            after_hours = place > 0 and codes[place - 1][0] == "h"
            before_seconds = "".join(codes[place + 1 :]).startswith("s")
            return code if after_hours or before_seconds else code.upper()
    return code


def _literal(part: re.Match[str]) -> str:
    return part["quoted"] or part["escaped"] or part["currency"] or ""


def _locale(section: str) -> Locale:
    tag = LOCALE.search(section)
    try:
        return Locale.parse(windows_locale.get(int(tag[1], 16) & 0xFFFF, "en") if tag else "en")
    except (UnknownLocaleError, ValueError):
        return Locale("en")
