"""What the host of a heat or a final cannot do, so that every class plays on the same terms."""

from wordrace.game.room import Room
from wordrace.protocol import requests
from wordrace.protocol.errors import Refused

_SET_BY_EVENT = ("help", "exam")


def require_kept(room: Room, request: requests.HostRequest) -> None:
    if room.rules.fixed and (reason := _breach(room, request)):
        raise Refused("not_allowed", reason)


def _breach(room: Room, request: requests.HostRequest) -> str | None:
    """A review comes after the heat, and is the class's own business."""
    match request:
        case requests.Rematch(review=False) | requests.StartFinal():
            return "An event's items are played once. Its organiser opens the final."
        case requests.Start() if room.match.phase == "finished":
            return "An event's items are played once. Its organiser opens the final."
        case _ if room.match.review:
            return None
        case requests.Preview():
            return "An event's items stay secret until they are played."
        case requests.Skip():
            return "Every class of an event plays the same items."
        case requests.AddTime():
            return "Every class of an event has the same time."
        case requests.GrantHelp(free=True):
            return "Help costs the same in every class of an event."
        case requests.SetChallenge(challenge="support" | "stretch"):
            return "Every pupil of an event has the same tiles and hints."
        case requests.Configure() if _changes_terms(room, request):
            return "The event has set that for every class."
    return None


def _changes_terms(room: Room, request: requests.Configure) -> bool:
    return any(
        getattr(request, name) not in (None, getattr(room.settings, name)) for name in _SET_BY_EVENT
    )
