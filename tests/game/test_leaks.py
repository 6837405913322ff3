"""No probe finds a leak in the game, and each finds one that is planted."""

from operator import attrgetter
from random import Random

import pytest
from msgspec.structs import replace

from tests.game import leak_probes
from wordrace.game import cases, following, hints, views
from wordrace.game.effects import To
from wordrace.game.room import Room
from wordrace.modes.gap.puzzle import GapPuzzle
from wordrace.modes.plural import item as plural_item
from wordrace.modes.plural.puzzle import PluralPuzzle
from wordrace.modes.sentence import deal as dealing
from wordrace.modes.sentence import item
from wordrace.modes.sentence.attempt import SentenceAttempt
from wordrace.modes.sentence.puzzle import SentencePuzzle
from wordrace.modes.vocabulary.puzzle import VocabularyPuzzle
from wordrace.modes.word.puzzle import WordPuzzle
from wordrace.protocol.events import Help, Hint, Speech


class DecoysLast(Random):
    def sample(self, tiles, count):
        if count != len(leak_probes.WORDS + leak_probes.DECOYS):
            return super().sample(tiles, count)
        words = len(leak_probes.WORDS)
        return super().sample(tiles[:words], words) + super().sample(tiles[words:], count - words)


class Unshuffled(Random):
    def sample(self, tiles, count):
        return list(reversed(tiles))


def ids_follow_the_sentence(deal, own, settings, rng):
    return deal(own, settings, Unshuffled(rng.random()))


def decoys_have_the_last_ids(deal, own, settings, rng):
    return deal(own, settings, DecoysLast(rng.random()))


def tiles_are_sent_in_order(tiles, puzzle, *rest):
    return sorted(tiles(puzzle, *rest), key=lambda tile: puzzle.key.words[tile.id])


def the_tall_tray_is_in_order(deal, fit, key, rng, rtl):
    layout = deal(fit, key, rng, rtl=rtl)
    if layout.frame.board.shape == "tall":
        spots = sorted(layout.dealt, key=lambda spot: spot[::-1])
        layout.dealt[:] = [spots[word] for word in key.words]
    return layout


def a_switch_leaves_decoys_behind(settle, puzzle, attempt, board):
    settle(puzzle, attempt, board)
    for tile in filter(puzzle.key.is_decoy, range(len(puzzle.texts))):
        attempt.spots[tile] = puzzle.layouts[board].dealt[tile]


def a_held_tile_counts(hold, attempt, *rest):
    hold(attempt, *rest)
    attempt.lifted_from.clear()


def exam_bars_show_progress(_bars, _room, round_):
    return {player: own.check.progress for player, own in round_.runs.items()}


def blanks_keep_their_ids(glimpse, puzzle, attempt, readable):
    return glimpse(puzzle, attempt, readable=True)


def any_console_reads_boards(may_read, room, role):
    return role == "host" or may_read(room, role)


def anyone_may_follow(_may_read, _room, _viewer):
    return True


def finalists_see_the_stage(send, room, to, event):
    return send(room, To.PLAYERS if isinstance(to, list) else to, event)


def blanks_keep_their_marks(view, puzzle, attempt, readable):
    shown = view(puzzle, attempt, readable=True)
    return replace(shown, tiles=[tile for tile in shown.tiles if readable or tile.end])


def help_is_told_to_all(send, room, to, event):
    return send(room, To.EVERYONE if isinstance(event, Help) else to, event)


def a_pupils_own_board_is_shown(as_common, puzzle, attempt):
    return attempt if attempt.challenge == "support" else as_common(puzzle, attempt)


def the_note_is_the_hint(opening, room, round_, viewer):
    *rest, view = opening(room, round_, viewer)
    return [*rest, replace(view, hint=round_.item.sentence.note)]


def appeals_are_shown_at_once(_may_see, *_):
    return True


def a_host_who_races_sees_appeals(may_see, room, case, seat):
    return may_see(room, case, None if seat and room.hosts(seat) else seat)


def an_appeal_names_its_sentence(_shown_item, _room, own):
    return own


def a_paraphrase_is_a_hint(hint_for, room, own, picked):
    return replace(hint_for(room, own, picked), hint=own.sentence.translations[picked or "en"][0])


def every_device_speaks(_speaks, _room, round_, viewer):
    return viewer.role != "spectator"


def turns_are_told_to_all(send, room, to, event):
    return send(room, To.EVERYONE if isinstance(event, Speech) else to, event)


def onlookers_read_the_translation(is_heard, round_, seat):
    return seat is not None and is_heard(round_, seat)


def a_listener_keeps_the_prompt(_for_listener, _puzzle, question, _line):
    return question


def a_readers_hint_is_told_to_all(send, room, to, event):
    return send(room, To.PLAYERS if isinstance(event, Hint) else to, event)


def the_right_choice_is_first(deal_choices, noun, rng):
    return sorted(deal_choices(noun, rng), key=lambda form: form != noun.plural)


def an_exam_says_right_or_wrong(apply, puzzle, attempt, *rest):
    return replace(apply(puzzle, attempt, *rest), correct=attempt.replies[-1].right)


def an_exams_bar_counts_right_answers(check, puzzle, attempt):
    right = sum(map(attrgetter("right"), attempt.replies))
    return replace(check(puzzle, attempt), activity=right)


def an_exams_onlookers_see_marks(glimpse, puzzle, attempt, readable):
    marks = [reply.right for reply in attempt.replies]
    return replace(glimpse(puzzle, attempt, readable=readable), answers=marks)


def a_typed_question_has_choices(question, puzzle, attempt):
    asked = question(puzzle, attempt)
    return asked and replace(asked, choices=puzzle.choices[attempt.queue[0]])


def the_stage_names_the_word(_as_asked, _puzzle, card):
    return card.label


def the_keys_follow_the_word(question, puzzle, card, *rest):
    return replace(question(puzzle, card, *rest), letters="ü" * ("ü" in card.word))


def the_keyboard_starts_at_the_word(view, puzzle, attempt, readable):
    shown = view(puzzle, attempt, readable=readable)
    return replace(shown, keyboard=sorted(shown.keyboard, key=lambda row: puzzle.cells[0] in row))


def a_grid_depends_on_letters(glimpse, puzzle, attempt, readable):
    shown = glimpse(puzzle, attempt, readable=readable)
    return replace(shown, rows=shown.rows * sum("v" in row.word for row in attempt.rows))


def rivals_glimpse_in_an_exam(_rivals_glimpse, _room, round_):
    return round_.puzzle.rivals_glimpse


PLANTS = [
    (leak_probes.tile_ids, item.SentenceItem, "deal", ids_follow_the_sentence),
    (leak_probes.tile_ids, item.SentenceItem, "deal", decoys_have_the_last_ids),
    (leak_probes.order_of_the_tiles_in_a_frame, SentencePuzzle, "_tiles", tiles_are_sent_in_order),
    (leak_probes.places_in_the_tray, dealing, "deal", the_tall_tray_is_in_order),
    (leak_probes.board_switch, SentencePuzzle, "settle", a_switch_leaves_decoys_behind),
    (leak_probes.hovering, SentenceAttempt, "hold", a_held_tile_counts),
    (leak_probes.exam_bars, views, "bars", exam_bars_show_progress),
    (leak_probes.boards_of_a_class, SentencePuzzle, "glimpse", blanks_keep_their_ids),
    (
        leak_probes.second_screen_of_a_playing_host,
        views,
        "may_read_boards",
        any_console_reads_boards,
    ),
    (leak_probes.hands_of_a_class, following, "_may_read", anyone_may_follow),
    (leak_probes.rivals_board_in_a_final, Room, "send", finalists_see_the_stage),
    (leak_probes.marks_on_blank_boards, SentencePuzzle, "view", blanks_keep_their_marks),
    (leak_probes.free_help, Room, "send", help_is_told_to_all),
    (leak_probes.support_and_stretch, SentencePuzzle, "_as_common", a_pupils_own_board_is_shown),
    (leak_probes.note_before_the_reveal, views, "opening", the_note_is_the_hint),
    (leak_probes.ballot_of_a_friend_who_races, cases, "may_see", appeals_are_shown_at_once),
    (leak_probes.appeal_before_a_host_who_races, cases, "may_see", a_host_who_races_sees_appeals),
    (leak_probes.answer_in_an_appeal, cases, "shown_item", an_appeal_names_its_sentence),
    (leak_probes.hint_in_the_language_played, hints, "hint_for", a_paraphrase_is_a_hint),
    (leak_probes.spoken_sentence, views, "_speaks", every_device_speaks),
    (leak_probes.spoken_sentence, Room, "send", turns_are_told_to_all),
    (
        leak_probes.translation_of_a_spoken_sentence,
        hints,
        "is_heard",
        onlookers_read_the_translation,
    ),
    (leak_probes.spoken_word, VocabularyPuzzle, "for_listener", a_listener_keeps_the_prompt),
    (leak_probes.spoken_gap, GapPuzzle, "for_listener", a_listener_keeps_the_prompt),
    (leak_probes.translation_for_one_pupil, Room, "send", a_readers_hint_is_told_to_all),
    (leak_probes.place_of_the_right_plural, plural_item, "deal_choices", the_right_choice_is_first),
    (leak_probes.plural_exam, PluralPuzzle, "apply", an_exam_says_right_or_wrong),
    (leak_probes.plural_exam, PluralPuzzle, "check", an_exams_bar_counts_right_answers),
    (leak_probes.plural_exam, PluralPuzzle, "glimpse", an_exams_onlookers_see_marks),
    (
        leak_probes.plural_before_it_is_answered,
        PluralPuzzle,
        "_question",
        a_typed_question_has_choices,
    ),
    (
        leak_probes.vocabulary_exam_on_the_stage,
        VocabularyPuzzle,
        "as_asked",
        the_stage_names_the_word,
    ),
    (
        leak_probes.vocabulary_exam_on_the_stage,
        VocabularyPuzzle,
        "question",
        the_keys_follow_the_word,
    ),
    (leak_probes.gap_exam_on_the_stage, GapPuzzle, "as_asked", the_stage_names_the_word),
    (leak_probes.hidden_word, WordPuzzle, "view", the_keyboard_starts_at_the_word),
    (leak_probes.letters_of_a_guess, WordPuzzle, "glimpse", a_grid_depends_on_letters),
    (leak_probes.rivals_colours_in_an_exam, views, "rivals_glimpse", rivals_glimpse_in_an_exam),
]


@pytest.mark.parametrize("probe", list(dict.fromkeys(probe for probe, *_ in PLANTS)))
def test_the_game_does_not_leak(probe):
    assert not probe()


@pytest.mark.parametrize(
    ("probe", "owner", "name", "leak"), PLANTS, ids=[plant[-1].__name__ for plant in PLANTS]
)
def test_a_planted_leak_is_found(monkeypatch, probe, owner, name, leak):
    original = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: leak(original, *given, **named))
    assert probe()
