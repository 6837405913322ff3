"""One probe for each thing that the docs promise is not told. Each returns whether it leaks.

A search for the answer's words cannot see a leak through an id, a position or a bar. So most
probes play a round twice, with only the secret changed, and compare all that was heard. Where the
secret has to be sent, shuffled, they deal many times and look for a place that it keeps.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from tests.game.rooms import Game
from wordrace.language.sentence import Sentence
from wordrace.modes import gap
from wordrace.modes.gap.cloze import Cloze
from wordrace.modes.gap.item import ClozeRun
from wordrace.modes.interface import Source
from wordrace.modes.plural.item import NounRun
from wordrace.modes.plural.noun import Noun
from wordrace.modes.sentence.item import SentenceItem
from wordrace.modes.vocabulary.card import WordCard
from wordrace.modes.vocabulary.item import WordRun
from wordrace.modes.word.item import WordItem
from wordrace.protocol import requests as ask
from wordrace.protocol.errors import Refused
from wordrace.protocol.events import Appeals, Console, Round, SeatState, Welcome
from wordrace.protocol.gap import Blank
from wordrace.protocol.sentence import SentenceRound
from wordrace.protocol.settings import RoomSettings

WORDS = ("wir", "gehen", "heute", "nicht", "mehr", "schwimmen")
DECOYS = ("gehst", "uns")
NOUNS = (Noun("Buch", "das", ("Bücher",)), Noun("Hund", "der", ("Hunde",)))
DEALS = 60


def sentence(words=WORDS, decoys=DECOYS, **translations):
    return SentenceItem(Sentence("de", " ".join(words), words, (), translations, decoys=decoys))


class Scene:
    """One round, with a player who acts, a rival who does not, a spectator and a console."""

    def __init__(self, item, *, seed=0, host_plays=False, challenge=None, **settings):
        self.game = game = Game([item], seed=seed, mode=item.mode, rounds=1, **settings)
        self.player = game.playing_host() if host_plays else game.player("Ana", hint="de")
        self.rival = game.player("Ben")
        self.spectator, self.console = game.spectator(), game.console()
        if challenge:
            game.send(self.console, ask.SetChallenge(self.player.id, challenge))
        game.start(self.console)

    def send(self, *requests):
        for request in requests:
            self.game.send(self.player, request)
            self.game.wait()

    def lay(self, *words, y=12):
        view = self.player.last(Round)
        x = view.gap
        for word in words:
            tile = next(tile for tile in view.tiles if tile.text == word)
            self.send(ask.Drag(1, tile.id, [(x, y)], held=False))
            x += tile.width + view.gap

    def change_answer(self, rng):
        """The same tiles, dealt as they were, with another order and other decoys."""
        rng.shuffle(self.game.room.live_round.puzzle.key.words)

    def heard(self, *clients, kind=object):
        events = [e for client in clients for e in client.all(kind) if not isinstance(e, Welcome)]
        return msgspec.json.encode(events).replace(self.game.room.match.id.encode(), b"")


def depends_on(play, secrets):
    return len(set(map(play, secrets))) > 1


def keeps_a_place(places):
    """By chance, one of four places comes up in 15 deals of 60, and almost never in 35."""
    return max(Counter(places).values()) >= 35


def _deals(board):
    for seed in range(DEALS):
        scene = Scene(sentence(), seed=seed, difficulty="hard")
        scene.send(ask.PickBoard(board))
        yield scene.player.last(Round).tiles


def _tiles_tell(rank):
    for board in ("wide", "tall"):
        orders = [[tile.text for tile in sorted(tiles, key=rank)] for tiles in _deals(board)]
        texts = [pair for order in orders for pair in enumerate(order)]
        if keeps_a_place(texts) or keeps_a_place(at for at, text in texts if text in DECOYS):
            return True
    return False


def tile_ids():
    return _tiles_tell(lambda tile: tile.id)


def order_of_the_tiles_in_a_frame():
    return _tiles_tell(lambda _: 0)


def places_in_the_tray():
    return _tiles_tell(lambda tile: (tile.y, tile.x)) or _tiles_tell(lambda tile: tile.x)


def board_switch():
    """With a row, a lone tile, and a tile dropped beside one that was never moved."""

    def play(deal, answer):
        scene = Scene(sentence(), seed=deal, difficulty="hard")
        scene.change_answer(Random(answer))
        scene.lay("wir", "uns", "gehen")
        scene.lay("gehst", y=150)
        tiles = {tile.text: tile for tile in scene.player.last(Round).tiles}
        beside = (tiles["mehr"].x + tiles["mehr"].width + 8, tiles["mehr"].y)
        scene.send(ask.Drag(1, tiles["heute"].id, [beside], held=False))
        scene.send(ask.PickBoard("tall"), ask.PickBoard("wide"))
        return scene.heard(scene.player, kind=SentenceRound)

    return any(depends_on(lambda answer, d=deal: play(d, answer), range(6)) for deal in range(4))


def hovering():
    def play(word):
        scene = Scene(sentence())
        scene.lay("gehen", "heute")
        tiles = {tile.text: tile for tile in scene.player.last(Round).tiles}
        next_spot = (36 + tiles["gehen"].width + tiles["heute"].width, 12)
        scene.game.send(scene.player, ask.Drag(1, tiles["gehen"].id, [(13, 12)], held=False))
        scene.send(ask.Drag(1, tiles[word].id, [next_spot], held=True))
        return scene.heard(scene.player, scene.rival)

    return depends_on(play, ["nicht", "wir"])


def exam_bars():
    def play(answer):
        scene = Scene(sentence(), difficulty="hard", exam=True)
        scene.change_answer(Random(answer))
        scene.lay(*WORDS[:4])
        scene.send(ask.PickBoard("tall"))
        return scene.heard(scene.player, scene.rival, scene.spectator)

    return depends_on(play, range(6))


def _boards_tell(onlooker, **settings):
    def play(words):
        scene = Scene(sentence(), kind="class", exam=True, **settings)
        scene.lay(*words)
        return scene.heard(getattr(scene, onlooker))

    return depends_on(play, [WORDS[:3], WORDS[:2:-1]])


def boards_of_a_class():
    return _boards_tell("spectator")


def second_screen_of_a_playing_host():
    return _boards_tell("console", host_plays=True)


def hands_of_a_class():
    def play(words):
        scene = Scene(sentence(), kind="class", exam=True)
        for onlooker in (scene.spectator, scene.rival, scene.console):
            with suppress(Refused):
                scene.game.send(onlooker, ask.Follow(scene.player.id))
        scene.lay(*words)
        return scene.heard(scene.spectator, scene.rival)

    return depends_on(play, [WORDS[:3], WORDS[:2:-1]])


def rivals_board_in_a_final():
    def play(words):
        scene = Scene(sentence(), kind="class", exam=True)
        scene.game.items.append(sentence((*WORDS, "können")))
        scene.game.send(scene.console, ask.End())
        scene.game.start(scene.console, ask.StartFinal([scene.player.id, scene.rival.id]))
        scene.lay(*words)
        return scene.heard(scene.rival)

    return depends_on(play, [WORDS[:3], WORDS[:2:-1]])


def marks_on_blank_boards():
    def play(ends):
        marked = SentenceItem(replace(sentence().sentence, ends=ends))
        scene = Scene(marked, kind="class", exam=True)
        scene.lay(*WORDS[:3])
        return scene.heard(scene.spectator)

    return depends_on(play, [(), ("first",), ("last",)])


def free_help():
    def play(free):
        scene = Scene(sentence(), kind="class")
        scene.game.send(scene.console, ask.GrantHelp(scene.player.id, free))
        scene.send(ask.AskForHelp(1) if free else ask.PickHint("de"))
        scene.lay(*WORDS)
        scene.game.send(scene.console, ask.Next())
        return scene.heard(scene.rival, scene.spectator)

    return depends_on(play, [True, False])


def support_and_stretch():
    """The pupil taps the sentence together, is shown on the stage, and wins the replay."""

    def play(challenge):
        item = replace(sentence(en=["We swim no more today."]), spare_decoys=("geht", "euch"))
        scene = Scene(item, kind="class", decoys=2, challenge=challenge)
        scene.game.wait()
        view = scene.player.last(Round)
        x = y = 16
        for word in WORDS:
            tile = next(tile for tile in view.tiles if tile.text == word)
            scene.send(ask.Drag(1, tile.id, [(x, y)], held=False))
            x += tile.width + view.gap
        for request in (ask.Next(), ask.ShowBoards([scene.player.id])):
            scene.game.send(scene.console, request)
        return scene.heard(scene.rival, scene.spectator)

    return depends_on(play, [None, "support", "stretch"])


def note_before_the_reveal():
    def play(note):
        scene = Scene(SentenceItem(replace(sentence().sentence, note=note)), help=True)
        scene.send(ask.AskForHelp(1))
        scene.lay(*WORDS)
        return scene.heard(scene.player, scene.rival, scene.spectator)

    return depends_on(play, ["The verb comes second.", "Nicht follows the time."])


def _appeal_tells(onlookers, **settings):
    """An appealed order may well be an answer. The rival asks, while the player still races."""

    def play(words):
        scene = Scene(sentence(decoys=()), **settings)
        racer, scene.player = scene.player, scene.rival
        scene.lay(*words)
        scene.game.ask(scene.rival)
        scene.game.wait()
        others = (getattr(scene, own) for own in onlookers)
        return scene.heard(racer, *others, kind=Appeals | Console | SeatState)

    return depends_on(play, [WORDS[1:] + WORDS[:1], WORDS[::-1]])


def ballot_of_a_friend_who_races():
    return _appeal_tells(["spectator"])


def appeal_before_a_host_who_races():
    return _appeal_tells(["spectator", "console"], host_plays=True)


def answer_in_an_appeal():
    def play(text):
        scene = Scene(SentenceItem(replace(sentence(decoys=()).sentence, text=text)), kind="class")
        scene.lay(*WORDS[::-1])
        scene.game.ask(scene.player)
        return scene.heard(scene.player)

    return depends_on(play, [" ".join(WORDS), " ".join(WORDS[1:] + WORDS[:1])])


def hint_in_the_language_played():
    def play(paraphrase):
        scene = Scene(sentence(de=[paraphrase], en=["No more swimming today."]))
        return scene.heard(scene.player, scene.spectator)

    return depends_on(play, ["Heute gehen wir nicht mehr schwimmen.", "Für heute ist Schluss."])


def _hearing_tells(item, **settings):
    """All that pupils and spectators get, as they ask for another hint and come back."""
    scene = Scene(item, kind="class", prompt="listen", **settings)
    scene.game.send(scene.console, ask.ReadAloud(1, slow=True))
    scene.game.send(scene.console, ask.TakeTurn(1, 1, "wall"))
    scene.game.send(scene.console, ask.Configure(hint="en"))
    scene.send(ask.PickHint("en"), ask.PickBoard("tall"))
    late = scene.game.come_back(scene.rival), scene.game.spectator()
    return scene.heard(scene.player, scene.rival, scene.spectator, *late)


def spoken_sentence():
    def play(text):
        return _hearing_tells(SentenceItem(replace(sentence().sentence, text=text)))

    return depends_on(play, [" ".join(WORDS), " ".join(WORDS[1:] + WORDS[:1])])


def translation_of_a_spoken_sentence():
    return depends_on(lambda hint: _hearing_tells(sentence(en=[hint])), ["No swim.", "Not today."])


def spoken_word():
    def play(entry):
        word, meaning, reverse = entry
        card = WordCard("de", word, {"en": meaning}, "en", reverse=reverse)
        return _hearing_tells(WordRun((card,)))

    pairs = [("der Hund", "dog"), ("die Katze", "cat")]
    return any(depends_on(play, [(*own, back) for own in pairs]) for back in (False, True))


def spoken_gap():
    def play(entry):
        fill, translation = entry
        card = Cloze(("Wir ", "."), (fill,), (Blank(),), (fill,), translations={"en": translation})
        return _hearing_tells(ClozeRun((card,), "de"))

    return depends_on(play, [("gehen", "We go."), ("laufen", "We run.")])


def translation_for_one_pupil():
    def play(granted):
        scene = Scene(sentence(en=["No swim."]), kind="class", prompt="listen")
        scene.game.send(scene.console, ask.GrantTranslation(scene.player.id, granted))
        scene.lay(*WORDS)
        scene.game.send(scene.console, ask.Next())
        return scene.heard(scene.rival, scene.spectator)

    return depends_on(play, [True, False])


def place_of_the_right_plural():
    scenes = (Scene(NounRun(NOUNS), seed=seed, answering="choose") for seed in range(DEALS))
    places = [scene.player.last(Round).question.choices.index("Bücher") for scene in scenes]
    return keeps_a_place(places)


def plural_exam():
    def play(answering, forms):
        scene = Scene(NounRun(NOUNS), exam=True, answering=answering)
        scene.send(ask.Answer(1, forms[0], 0))
        scene.game.wait(10)
        scene.send(ask.Answer(1, forms[1], 1))
        returned = scene.game.come_back(scene.player)
        return scene.heard(scene.player, returned, scene.rival, scene.spectator)

    replies = [("Bücher", "Hunde"), ("Buche", "Hunde"), ("Buche", "Hünde")]
    return any(depends_on(lambda f, a=how: play(a, f), replies) for how in ("type", "choose"))


def plural_before_it_is_answered():
    def play(plural):
        scene = Scene(NounRun((NOUNS[1], Noun("Buch", "das", (plural,)))))
        scene.send(ask.Answer(1, "Hunde", 0))
        return scene.heard(scene.player, scene.rival, scene.spectator)

    return depends_on(play, ["Bücher", "Buchs"])


def vocabulary_exam_on_the_stage():
    """Neither a key, a slip nor a finalist's board tells the word or its example."""

    def play(word):
        def run(*words):
            cards = (WordCard("de", own, {"en": "a thing"}, "en", f"{own}!") for own in words)
            return WordRun(tuple(cards))

        scene = Scene(run("das Ei"), kind="class", exam=True)
        scene.game.items.append(run(word, "das Tor"))
        scene.game.send(scene.console, ask.End())
        scene.game.start(scene.console, ask.StartFinal([scene.player.id, scene.rival.id]))
        scene.send(ask.Answer(1, "die Tur", 0))
        scene.game.wait(2)
        return scene.heard(scene.player, scene.rival, scene.spectator)

    return depends_on(play, ["die Tür", "die Tur", "der Schlüssel"])


def gap_exam_on_the_stage():
    """Beyond its cue, neither a question, a slip nor a finalist's board tells what a gap holds."""

    def run(*lines):
        source = Source(RoomSettings(language="fr"), lines, own_per_round=len(lines))
        return gap.MODE.choose(source, 1, Random(0))[0]

    def play(form):
        scene = Scene(run("Tu *es* là."), kind="class", exam=True)
        scene.game.items.append(run(f"Elle est *{form}* (aller) ici.", "Il *a* faim."))
        scene.game.send(scene.console, ask.End())
        scene.game.start(scene.console, ask.StartFinal([scene.player.id, scene.rival.id]))
        scene.send(ask.Answer(1, "allee", 0))
        scene.game.wait(2)
        return scene.heard(scene.player, scene.rival, scene.spectator)

    return depends_on(play, ["allée", "allee", "partie"])


def hidden_word():
    def play(word):
        scene = Scene(WordItem(word, "de"))
        scene.send(ask.Guess(1, "nicht"))  # no letter of either
        return scene.heard(scene.player, scene.rival, scene.spectator, scene.console)

    return depends_on(play, ["Lampe", "Vogel"])


def letters_of_a_guess():
    def play(guess):
        scene = Scene(WordItem("nicht", "de"))
        scene.send(ask.Guess(1, guess))
        return scene.heard(scene.rival, scene.spectator, scene.console)

    return depends_on(play, ["lampe", "vogel"])


def rivals_colours_in_an_exam():
    def play(guess):
        scene = Scene(WordItem("nicht", "de"), exam=True)
        scene.send(ask.Guess(1, guess))
        return scene.heard(scene.rival)

    return depends_on(play, ["lampe", "nacht"])
