"""What each kind of room allows. Server and client ask these, and never the kind itself."""

from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

HOMEWORK: Final = "homework"  # the kind of an attempt's room, and of its match
DAILY: Final = "daily"  # likewise of today's practice
DARE: Final = "dare"  # and of a race against a run that a friend has sent


class Rules(Struct, frozen=True, kw_only=True):
    alone: bool = False  # one player, who starts on joining and waits for nobody
    endless: bool = False  # it deals until the player finishes, unless it has own items
    console: bool = False  # the host leads from a console, and chooses the hint language
    host_competes: bool = False  # against the other players, who are told of a preview
    stand_in: bool = False  # a player hosts while the host is away
    players_invite: bool = False
    own_names: bool = False  # players may rename themselves
    handicaps: bool = False  # a player may give the others a head start
    appeals: bool = False
    judge: Literal["host", "friends", "learner"] = "host"  # of an appeal; friends vote
    secret_boards: bool = False  # spectators never read the words on boards
    guarded: bool = False  # newcomers wait after a removal, and rude guesses are hidden
    place_bonus: bool = True  # the first to solve a round earn more
    fixed: bool = False  # it plays an event's items once, unseen, and on the event's terms
    homework: bool = False  # one pupil's attempt: nobody watches, and they may stop and go on
    daily: bool = False  # it plays what the learner's review schedule has dealt, and ends
    dares: bool = False  # a player may send their run, and so its items, as a link


RULES = {
    "friends": Rules(
        host_competes=True,
        stand_in=True,
        players_invite=True,
        handicaps=True,
        own_names=True,
        appeals=True,
        judge="friends",
        dares=True,
    ),
    "class": Rules(console=True, appeals=True, secret_boards=True, guarded=True),
    "practice": Rules(
        alone=True, endless=True, own_names=True, appeals=True, judge="learner", dares=True
    ),
    HOMEWORK: Rules(
        alone=True, appeals=True, guarded=True, place_bonus=False, fixed=True, homework=True
    ),
}
RULES[DAILY] = replace(RULES["practice"], endless=False, daily=True, dares=False)
RULES[DARE] = replace(RULES["practice"], endless=False, fixed=True)
RULES["final"] = replace(RULES["class"], fixed=True)
RULES["heat"] = replace(RULES["final"], place_bonus=False)  # it would favour small classes
