"""Reads when homework is due."""

import time
from datetime import UTC, date, datetime, tzinfo
from datetime import time as time_of_day
from zoneinfo import ZoneInfo

from wordrace.protocol.errors import Refused
from wordrace.store.retention import DAY

DEFAULT_ZONE = "UTC"
MAX_DAYS_AHEAD = 730

_UNKNOWN_ZONE = "Etc/Unknown"  # what a browser says if it cannot tell
_END_OF_DAY = time_of_day(23, 59, 59)


def zone_named(name: str) -> tzinfo:
    try:
        return UTC if name in (DEFAULT_ZONE, _UNKNOWN_ZONE) else ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        message = f"“{name}” is not a time zone. One is named like “Europe/Berlin”."
        raise Refused("malformed", message) from None


def read(due: float | str | None, zone: str) -> float | None:
    """Takes seconds since 1970, or ISO 8601. A time with no offset is in the zone."""
    local = zone_named(zone)
    if due is None:
        return None
    seconds = _seconds(due.strip(), local) if isinstance(due, str) else due
    if not 0 <= seconds <= time.time() + MAX_DAYS_AHEAD * DAY:
        message = f"Homework is due after 1970, and within {MAX_DAYS_AHEAD} days from now."
        raise Refused("malformed", message)
    return seconds


def _seconds(text: str, local: tzinfo) -> float:
    try:
        if len(text) <= len("2027-01-15"):
            moment = datetime.combine(date.fromisoformat(text), _END_OF_DAY)
        else:
            moment = datetime.fromisoformat(text)
    except ValueError:
        message = "“due” is written like 2027-01-15 or 2027-01-15T18:00, or in seconds since 1970."
        raise Refused("malformed", message) from None
    return moment.replace(tzinfo=moment.tzinfo or local).timestamp()
