import pytest

from wordrace.protocol.errors import Refused
from wordrace.protocol.settings import NewRoom
from wordrace.school import setups

pytestmark = pytest.mark.anyio


async def test_a_setup_comes_back_as_it_was_asked_for(database):
    asked = NewRoom(kind="practice", items=["We like tea.\tWir mögen Tee."], languages=["en", "de"])
    saved = await setups.create(database, "teacher", "Monday", asked, "")
    assert setups.request_of(await setups.find(database, "teacher", saved.id)) == asked


async def test_each_teacher_keeps_a_limited_number(database, monkeypatch):
    monkeypatch.setattr(setups, "MAX_SETUPS", 1)
    for teacher in "one", "other":
        await setups.create(database, teacher, "Monday", NewRoom(), "")
    with pytest.raises(Refused, match="Delete one first"):
        await setups.create(database, "one", "Friday", NewRoom(), "")
