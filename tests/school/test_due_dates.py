from datetime import UTC, datetime

import pytest

from wordrace.school.assignments import due_dates


@pytest.mark.parametrize(
    ("due", "zone", "in_utc"),
    [
        ("2025-01-15T18:00", "Europe/Berlin", "2025-01-15 17:00:00"),
        ("2025-07-15 18:00", "Europe/Berlin", "2025-07-15 16:00:00"),
        ("2025-01-15", "America/New_York", "2025-01-16 04:59:59"),
        ("2025-01-15T18:00:00Z", "Asia/Tokyo", "2025-01-15 18:00:00"),
        (86400, "Asia/Tokyo", "1970-01-02 00:00:00"),
    ],
)
def test_a_date_is_in_the_teachers_zone_unless_it_names_its_own(due, zone, in_utc):
    assert str(datetime.fromtimestamp(due_dates.read(due, zone), UTC)) == f"{in_utc}+00:00"
