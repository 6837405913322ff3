"""The orders and forms of a stored match that could be ruled on, and how each stands."""

from collections import defaultdict

from msgspec import Struct

from wordrace.protocol.events import Claim
from wordrace.store.matches import Played

MAX_UNASKED = 100  # that are listed beside the appeals, the commonest first


class ClaimReport(Struct):
    mode: str
    item: str
    form: str
    written: str
    had: int = 0  # pupils
    asked: int = 0
    accepted: bool | None = None
    may_rule: bool = True


def claims(played: Played) -> list[ClaimReport]:
    """Appeals first. The list does not depend on rulings, so that none moves under a click."""
    found = _had_in_rounds(played)
    unappealed_may_be_ruled = played.rules.judge != "friends"  # the host may have had it too
    for own in found.values():
        own.may_rule = unappealed_may_be_ruled
    for appeal in played.appeals:
        skipped = ClaimReport(appeal.mode, appeal.item, appeal.form, appeal.written)
        own = found.setdefault(Claim(appeal.item, appeal.form), skipped)
        own.asked, own.had = appeal.askers, max(own.had, appeal.askers)
        own.may_rule = not appeal.hosts_own
    for claim, own in found.items():
        own.accepted = played.verdicts.on(claim)
        if played.rules.judge == "learner" and played.verdicts.is_teachers(claim):
            own.may_rule = False
    listed = sorted(found.values(), key=lambda own: (-own.asked, -own.had))
    unasked = [own for own in listed if own.had and not own.asked]
    return [own for own in listed if own.asked] + unasked[:MAX_UNASKED]


def _had_in_rounds(played: Played) -> dict[Claim, ClaimReport]:
    pupils = {entrant.seat for entrant in played.entrants}
    had: defaultdict[Claim, set[str]] = defaultdict(set)
    for sheet in played.sheets:
        for seat in pupils:
            for claim in sheet.claims(seat):
                had[claim].add(seat)
    return {
        claim: ClaimReport(sheet.mode, claim.item, claim.text, form.written, len(had[claim]))
        for sheet in played.sheets
        for form in sheet.forms
        for claim in [sheet.claim(form)]
    }
