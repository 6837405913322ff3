"""A class's list is changed on one node, while its room runs on another."""

from tests.live.cluster.nodes import MARKS
from tests.web.school_class import SchoolClass, keys
from tests.web.teachers import bearing, teacher_on

pytestmark = MARKS


async def test_a_reset_and_a_deletion_reach_a_room_on_another_node(cluster):
    owner, other = cluster.nodes[:2]
    lost, new, anna = keys(3)
    with teacher_on(other) as teacher:
        school = SchoolClass(owner, teacher)
        school.enrol()
        await school.open()
        school.pick(lost, "Ben Roth").raise_for_status()
        school.pick(anna, "Anna Meier").raise_for_status()
        ben, _ = await school.play(("", lost), ("", anna))
        school.post("reset", pupil=school.id_of("Ben Roth"))
        teacher.delete("learner", headers=bearing(anna)).raise_for_status()

        school.server = cluster
        assert await school.refusal(token=ben.token, patience=60) == "unknown_token"
        school.pick(new, "Ben Roth").raise_for_status()
        async with school.join(learner=new, patience=60) as back:
            assert [own["id"] for own in (await back.wait_for("room"))["players"]] == [ben.id]
        assert school.league() == [("Ben Roth", 1)]
