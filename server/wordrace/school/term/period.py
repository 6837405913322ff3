"""The days that a term covers, by the teacher's calendar."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any

from sqlalchemy import ColumnElement, and_

from wordrace.protocol.errors import Refused

MAX_DAYS = 366
_YEARS = range(2000, 3000)


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    zone: tzinfo

    def day_of(self, seconds: float) -> date:
        return datetime.fromtimestamp(seconds, self.zone).date()

    def holds(self, seconds: Any) -> ColumnElement[bool]:
        start, end = (
            datetime.combine(day, time(), self.zone).timestamp()
            for day in (self.first, self.last + timedelta(days=1))
        )
        return and_(seconds >= start, seconds < end)


def chosen(first: date | None, last: date | None, zone: tzinfo, now: float) -> Period:
    """Unless it is told otherwise, the year up to today."""
    if any(day and day.year not in _YEARS for day in (first, last)):
        raise Refused("malformed", f"A period lies in the years {_YEARS[0]} to {_YEARS[-1]}.")
    longest, today = timedelta(days=MAX_DAYS - 1), datetime.fromtimestamp(now, zone).date()
    last = last or (min(max(today, first), first + longest) if first else today)
    first = first or last - longest
    if not first <= last <= first + longest:
        raise Refused("malformed", f"A period ends after it begins, within {MAX_DAYS} days.")
    return Period(first, last, zone)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
