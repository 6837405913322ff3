"""What each route takes. A test fails if the app has a route that is not listed here."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from starlette.routing import Route

from wordrace.protocol.settings import NewRoom
from wordrace.web.app import create_app
from wordrace.web.routes import (
    assignments,
    attempts,
    classes,
    dares,
    deck_shares,
    decks,
    events,
    groups,
    heats,
    learners,
    memory,
    qr,
    reports,
    rosters,
    search,
    sentence_preview,
    setups,
    sign_in,
    tatoeba,
    term,
)

SOCKET = "GET /ws/{code}"


class Page(Struct):
    before: float = 0


class Sheet(Struct):
    language: str = ""


class TermSheet(term.Days):
    language: str = ""


class QrText(Struct):
    text: str


@dataclass(frozen=True)
class Takes:
    body: type | Literal["deck", "roster"] | None = None  # JSON of this shape, or such a file
    query: type | None = None
    bearer: str = "teacher"  # one of a `Belongings`' keys
    weight: float = 1  # how often it is asked


NOTHING = Takes()
SHEET = Takes(query=Sheet)
# These start a process, so they are rare.
JOB = Takes(weight=0.1)
UPLOAD = Takes("deck", decks.UploadQuery, weight=0.2)

ROUTES = {
    "GET /{file}": NOTHING,
    SOCKET: Takes(weight=5),
    "GET /healthz": NOTHING,
    "GET /metrics": NOTHING,
    "GET /_route": NOTHING,
    "GET /api/info": NOTHING,
    "GET /api/desk": NOTHING,
    "GET /api/qr.svg": Takes(query=QrText),
    "POST /api/qr": Takes(qr.Linked),
    "POST /api/sign-in": Takes(sign_in.Ticket),
    # Rooms, and lessons before they are played
    "POST /api/rooms": Takes(NewRoom, weight=10),
    "POST /api/rooms/preview": Takes(NewRoom, weight=5),
    "POST /api/worksheets": Takes(NewRoom, weight=5),
    "POST /api/sentences/preview": Takes(sentence_preview.Trial, weight=3),
    "GET /api/rooms/{code}": Takes(bearer="host"),
    "GET /api/rooms/{code}/results.{extension}": Takes(query=Sheet, bearer="host"),
    "POST /api/setups": Takes(setups.NewSetup),
    "PATCH /api/setups/{id}": Takes(setups.Change),
    "DELETE /api/setups/{id}": NOTHING,
    "POST /api/setups/{id}/rooms": NOTHING,
    # Decks
    "GET /api/decks": NOTHING,
    "POST /api/decks": UPLOAD,
    "POST /api/decks/preview": UPLOAD,
    "GET /api/decks/progress": NOTHING,
    "POST /api/decks/key-qr": Takes(qr.Linked),
    "PATCH /api/decks/{id}": Takes(decks.CoverChange),
    "DELETE /api/decks/{id}": NOTHING,
    "GET /api/decks/{id}/sentences": JOB,
    "POST /api/decks/{id}/sentences": UPLOAD,
    "PUT /api/decks/{id}/sentences": UPLOAD,
    "GET /api/decks/{id}/export": Takes(query=decks.ExportQuery, weight=0.1),
    "GET /api/decks/{id}/search": Takes(query=search.SearchQuery, weight=3),
    "GET /api/decks/{id}/tags": Takes(query=search.SearchQuery),
    "GET /api/words": Takes(query=search.SearchQuery),
    "GET /api/decks/{id}/links": NOTHING,
    "POST /api/decks/{id}/links": NOTHING,
    "DELETE /api/decks/{id}/links/{link}": NOTHING,
    "POST /api/deck-copies/preview": Takes(deck_shares.Link),
    "POST /api/deck-copies": Takes(deck_shares.Link, bearer="newcomer", weight=0.2),
    "GET /api/decks/tatoeba": NOTHING,
    "POST /api/decks/tatoeba": Takes(tatoeba.Pair),
    "DELETE /api/decks/tatoeba": JOB,
    # Results
    "GET /api/matches": Takes(query=Page),
    "GET /api/matches/{id}": NOTHING,
    "PATCH /api/matches/{id}": Takes(reports.Assignment),
    "DELETE /api/matches/{id}": NOTHING,
    "GET /api/matches/{id}/certificates": NOTHING,
    "PUT /api/matches/{id}/rulings": Takes(reports.LateRuling),
    "GET /api/matches/{id}/results.{extension}": SHEET,
    "GET /api/rulings": Takes(query=Page),
    "DELETE /api/rulings/{id}": NOTHING,
    "GET /api/tables/{id}/standings.{extension}": SHEET,
    "GET /api/tables/{id}/certificates": NOTHING,
    # Classes
    "GET /api/classes": NOTHING,
    "POST /api/classes": Takes(classes.Naming),
    "GET /api/classes/{id}": NOTHING,
    "PATCH /api/classes/{id}": Takes(classes.Naming),
    "DELETE /api/classes/{id}": NOTHING,
    "POST /api/classes/{id}/roster": Takes("roster", rosters.RosterQuery, weight=0.2),
    "POST /api/classes/{id}/reset": Takes(rosters.Reset),
    "POST /api/classes/{id}/merge": Takes(rosters.Merge),
    "POST /api/classes/{id}/slips": Takes(rosters.Slips),
    "PUT /api/classes/{id}/sign-in": Takes(rosters.SignIn),
    "GET /api/classes/{id}/pupils/{pupil}": NOTHING,
    "PATCH /api/classes/{id}/pupils/{pupil}": Takes(classes.Naming),
    "DELETE /api/classes/{id}/pupils/{pupil}": NOTHING,
    "GET /api/classes/{id}/review": Takes(query=memory.Asking),
    "POST /api/classes/{id}/review": Takes(memory.Asking),
    "GET /api/classes/{id}/term": Takes(query=term.Days),
    "GET /api/classes/{id}/term.{extension}": Takes(query=TermSheet),
    "GET /api/classes/{id}/term/pupils/{pupil}": Takes(query=term.Days),
    # Learners
    "POST /api/rooms/{code}/names": Takes(learners.Device),
    "PUT /api/rooms/{code}/name": Takes(learners.Pick, bearer="newcomer"),
    "DELETE /api/rooms/{code}/name": Takes(bearer="newcomer"),
    "POST /api/assignments/{code}/names": Takes(learners.Device),
    "PUT /api/assignments/{code}/name": Takes(learners.Pick, bearer="newcomer"),
    "DELETE /api/assignments/{code}/name": Takes(bearer="newcomer"),
    "POST /api/slips": Takes(learners.Slip, bearer="newcomer"),
    "GET /api/learner": Takes(bearer="learner"),
    "DELETE /api/learner": Takes(bearer="learner"),
    "GET /api/learner/today": Takes(query=memory.Asking, bearer="learner"),
    "POST /api/learner/practice": Takes(memory.Asking, bearer="learner"),
    # Events
    "POST /api/events": Takes(events.NewEvent, weight=2),
    "GET /api/events/{id}": NOTHING,
    "PATCH /api/events/{id}": Takes(classes.Naming),
    "DELETE /api/events/{id}": NOTHING,
    "POST /api/events/{id}/heats": Takes(heats.NewHeat),
    "POST /api/events/{id}/final": Takes(heats.NewFinal, weight=2),
    "PATCH /api/events/{id}/heats/{heat}": Takes(heats.HeatChange),
    "DELETE /api/events/{id}/heats/{heat}": NOTHING,
    "POST /api/events/{id}/heats/{heat}/link": Takes(heats.LinkWanted),
    "POST /api/events/{id}/hall": NOTHING,
    "GET /api/heat": Takes(bearer="heat"),
    "POST /api/heat/room": Takes(bearer="heat"),
    "GET /api/hall": Takes(bearer="hall"),
    # Groups
    "POST /api/groups": Takes(groups.NewGroup),
    "GET /api/groups/{id}": NOTHING,
    "PATCH /api/groups/{id}": Takes(groups.Change, weight=2),
    "DELETE /api/groups/{id}": NOTHING,
    "POST /api/groups/{id}/room": NOTHING,
    "POST /api/groups/{id}/link": NOTHING,
    "DELETE /api/groups/{id}/places/{place}": NOTHING,
    # Homework
    "GET /api/assignments": NOTHING,
    "POST /api/assignments": Takes(assignments.NewAssignment, weight=4),
    "GET /api/assignments/{code}": Takes(bearer="learner"),
    "PATCH /api/assignments/{code}": Takes(assignments.Change, weight=2),
    "DELETE /api/assignments/{code}": NOTHING,
    "GET /api/assignments/{code}/items": NOTHING,
    "GET /api/assignments/{code}/report": NOTHING,
    "PUT /api/assignments/{code}/rulings": Takes(reports.LateRuling),
    "DELETE /api/assignments/{code}/pupils/{pupil}": NOTHING,
    "POST /api/assignments/{code}/attempts": Takes(attempts.Entry, bearer="newcomer"),
    # Ghosts
    "POST /api/dares": Takes(dares.NewDare, bearer="seat"),
    "GET /api/dares/{id}": NOTHING,
    "POST /api/dares/{id}/rooms": NOTHING,
}


def of_the_app() -> Iterator[str]:
    for route in create_app().routes:
        if isinstance(route, Route):
            yield from (f"{own} {route.path}" for own in route.methods or () if own != "HEAD")
    yield from ("GET /{file}", SOCKET)
