"""The reference names all that the code offers, with the code's own figures."""

import inspect
import re
from pkgutil import resolve_name
from typing import get_args

import pytest
import typer
from msgspec import structs

from tests.docs.manual import PAGES, quoted
from wordrace import bot, cli
from wordrace.protocol import schema
from wordrace.protocol.errors import ErrorCode, Refused, close_code
from wordrace.protocol.events import Round
from wordrace.protocol.questions import QuestionGraded
from wordrace.protocol.requests import Configure, Request, Timed
from wordrace.protocol.settings import NewRoom
from wordrace.settings import Settings
from wordrace.web import bodies
from wordrace.web.app import create_app

PROTOCOL, SETTINGS = PAGES["protocol"], PAGES["settings"]
COMMANDS = typer.main.get_command(cli.app).commands
VARIABLES = {f"WORDRACE_{name.upper()}": field for name, field in Settings.model_fields.items()}
FLAG_VARIABLES = {own.envvar for command in COMMANDS.values() for own in command.params} - {None}
TESTS_VARIABLES = {"WORDRACE_CHROMIUM", "WORDRACE_TEST_CORPUS"}

# A row of the table of limits, and the constants that it gives in their own units.
LIMITS = {
    "Frames": ["live.session:FRAMES_A_SECOND", "live.session:FRAME_BURST"],
    "Reactions": ["live.session:REACTIONS_A_SECOND", "live.session:REACTION_BURST"],
    "A drag": ["protocol.requests:MAX_PATH_POINTS", "protocol.requests:MAX_SHIFTED_TILES"],
    "Time to join": ["web.websocket.endpoint:JOIN_SECONDS"],
    "Unread frames": ["live.outbox:MAX_FRAMES"],
    "Hosts who do not play": ["game.join_and_leave:MAX_CONSOLES"],
    "Bots": ["game.manage_players:MAX_BOTS"],
    "A player's name": ["game.names:MAX_NAME_LENGTH"],
    "Rounds, or own items": ["protocol.settings:MAX_ROUNDS"],
    "An own sentence": ["modes.sentence.sizing:MOST_TILES"],
    "Answers in a round of questions": ["modes.questions.attempt:MAX_REPLIES"],
    "Time added to a round": ["game.control_match:MAX_ADDED_SECONDS"],
    "JSON body": ["web.bodies:JSON_SECONDS"],
    "Upload": ["web.routes.decks:RECEIVING_SECONDS"],
    "Wrong room codes and tokens": ["throttling.rate_limits:WRONG_CODES.amount"],
    "Wrong passwords": ["throttling.rate_limits:WRONG_PASSWORDS.amount"],
    "New rooms": ["throttling.rate_limits:NEW_ROOMS.amount"],
    "New set-ups": ["web.routes.setups:NEW_SETUPS.amount"],
    "Deck uploads, previews, copies and exports": ["throttling.rate_limits:UPLOADS.amount"],
    "Searches": ["throttling.rate_limits:SEARCHES.amount"],
    "A fetch from Tatoeba": ["decks.tatoeba_fetch:FETCH_SECONDS"],
    "Topics or grammar points": ["protocol.tags:MAX_TAGS", "protocol.tags:MAX_TAG_LENGTH"],
    "Decks": ["store.publishing:MAX_DECKS_PER_TEACHER", "decks.library:MAX_NAME_LENGTH"],
    "Classes": ["school.classes:MAX_CLASSES", "school.classes:MAX_NAME_LENGTH"],
    "Links to one deck": ["store.deck_shares:MAX_LINKS_PER_DECK"],
    "Saved set-ups": ["school.setups:MAX_SETUPS", "school.setups:MAX_NAME_LENGTH"],
    "Events": ["school.events.records:MAX_EVENTS", "web.routes.events:NEW_EVENTS.amount"],
    "Heats of an event": ["school.events.records:MAX_MEETINGS"],
    "Finalists of an event": ["school.events.finalists:MAX_FINALISTS"],
    "New assignments": ["web.routes.assignments:NEW_ASSIGNMENTS.amount"],
    "New guests at homework": ["web.routes.attempts:NEW_GUESTS.amount"],
    "Learners' pages and daily practices": [
        "web.routes.memory:SCHEDULES.amount",
        "web.routes.memory:PRACTICES.amount",
    ],
    "A learner's history": ["store.history:MAX_ANSWERS", "store.history:MAX_SITTINGS"],
    "Today's practice": ["school.memory.today:DUE_AT_ONCE", "school.memory.today:NEW_A_DAY"],
    "A class's review": [
        "school.memory.class_review:MAX_ITEMS",
        "school.memory.class_review:MAX_PUPILS",
    ],
    "Assignments": [
        "school.assignments.records:MAX_ASSIGNMENTS",
        "school.assignments.due_dates:MAX_DAYS_AHEAD",
    ],
    "Attempts of one pupil": ["school.assignments.records:MAX_ATTEMPTS"],
    "Guests": [
        "school.assignments.guests:MAX_GUESTS",
        "school.assignments.guests:MAX_GUESTS_OF_A_NETWORK",
    ],
    "A learner's requests for a room": ["web.routes.attempts:ENTRIES.amount"],
    "Rulings": ["store.rulings:MAX_PER_TEACHER"],
    "Rulings on one item": ["store.rulings:MAX_FORMS"],
    "Deck jobs": ["decks.jobs.runner:MAX_RUNNING", "decks.jobs.runner:PLACES"],
    "One deck job": ["decks.jobs.runner:JOB_SECONDS"],
    "Sentences in all uploaded decks": ["store.publishing:MAX_UPLOADED_SENTENCES"],
}


def by_name(page, heading):
    """A table's rows under each name that their first cell quotes."""
    return {name: row for row in page.rows(heading) for name in quoted(row[0])}


def test_every_command_is_listed_with_its_flags():
    rows = by_name(SETTINGS, "Commands").items()
    listed = {usage.split()[1]: set(re.findall(r"--[\w-]+", usage + row[1])) for usage, row in rows}
    assert listed == {
        name: {flag for own in command.params for flag in own.opts + own.secondary_opts}
        - {own.name for own in command.params}
        - {"--database"}
        for name, command in COMMANDS.items()
    }


def test_every_setting_is_listed_with_its_default():
    rows = by_name(SETTINGS, "Settings")
    assert rows.keys() == VARIABLES.keys() | FLAG_VARIABLES
    for name, field in VARIABLES.items():
        if not field.default_factory:
            expected = [] if field.default in (None, "") else [str(field.default).lower()]
            assert quoted(rows[name][1]) == expected, name


def test_no_page_names_a_setting_that_does_not_exist():
    named = {name for page in PAGES.values() for name in re.findall(r"WORDRACE_\w+", page.text)}
    assert named - VARIABLES.keys() - FLAG_VARIABLES - TESTS_VARIABLES == set()


@pytest.mark.parametrize("limit", LIMITS)
def test_a_limit_is_given_as_the_code_has_it(limit):
    given = next(row[1] for row in SETTINGS.rows("Limits") if row[0] == limit)
    figures = {f"{resolve_name(f'wordrace.{constant}'):,}" for constant in LIMITS[limit]}
    assert figures <= set(re.findall(r"\d+(?:,\d+)*", given))


def test_every_route_is_listed():
    served = {route.path or "/" for route in create_app().routes} - {"/{elsewhere:path}"}
    names = {own: own.upper() for own in ("code", "pupil", "link", "heat", "place", "id")}
    names["extension"] = "csv"
    paths = (re.fullmatch(r"(?:[A-Z]+ )?(/[^?]*)", span) for span in PROTOCOL.spans)
    assert {path[1] for path in paths if path} == {path.format(**names) for path in served}


def test_every_room_setting_is_listed():
    listed = list(by_name(PROTOCOL, "Room settings"))
    assert set(listed) == set(NewRoom.__struct_fields__)
    assert set(listed[listed.index("hint") :]) == set(Configure.__struct_fields__)


def test_every_request_is_listed_with_its_fields():
    listed = {name: row[2] for name, row in by_name(PROTOCOL, "From the client").items()}
    requests = {own.__struct_config__.tag: own for own in get_args(Request)}
    assert listed.keys() == requests.keys()
    del requests["configure"]
    for name, request in requests.items():
        own = [own for own in structs.fields(request) if own.name not in Timed.__struct_fields__]
        fields = structs.fields(request) if not issubclass(request, Timed) else own
        named = [f"`{own.name}`{'' if own.required else '?'}" for own in fields]
        assert listed[name] == ", ".join(["The moment"] * issubclass(request, Timed) + named)


def test_every_event_is_listed_with_its_fields():
    listed, modes = by_name(PROTOCOL, "From the server"), by_name(PROTOCOL, "By mode")
    assert listed.keys() == {own.__struct_config__.tag for own in schema.server_messages()}
    for event in schema.server_messages():
        fields = quoted(listed[event.__struct_config__.tag][2])
        if issubclass(event, Round):
            fields += quoted(modes[event.__module__.rpartition(".")[2]][1])
        if issubclass(event, QuestionGraded):
            fields += quoted(modes[event.__module__.rpartition(".")[2]][4])
        assert set(fields) == set(event.__struct_fields__)


@pytest.mark.anyio
async def test_every_error_is_listed_with_its_status_and_close_code():
    rows = by_name(PROTOCOL, "Errors")
    assert rows.keys() == set(get_args(ErrorCode))
    for code, (_, status, close, _) in rows.items():
        response = await bodies.refused(None, Refused(code, ""))
        assert int(status or 400) == response.status_code, code
        assert int(close or 1008) == close_code(code), code


def test_the_bots_api_is_listed_with_its_parameters():
    listed = {call.partition("(")[0]: call for call in by_name(PROTOCOL, "Bots")}
    assert set(bot.__all__) <= {*listed, *PROTOCOL.spans}
    for function in (bot.create_room, bot.connect, bot.play, bot.Knowledge):
        named = re.findall(r"(?:\(|, )\**(\w+)", listed[function.__name__])
        assert named == list(inspect.signature(function).parameters)
