"""The English words that the rules know by name."""

import re
from enum import Flag, auto

from wordrace.language.word_order.grammar import word_set


class Slot(Flag):
    """Where an adverb can stand."""

    FRONT = auto()  # Sometimes he is late.
    EARLY = auto()  # He really is late.
    MIDDLE = auto()  # He is often late. He often comes.
    LATE = auto()  # He would have never left.
    VERB = auto()  # He has quietly left.
    END = auto()  # He has left already.


_SLOTS = {
    Slot.FRONT | Slot.MIDDLE | Slot.END: """
        sometimes often occasionally frequently soon finally eventually suddenly recently now then
        once unfortunately fortunately luckily hopefully apparently actually""",
    Slot.FRONT | Slot.MIDDLE: "usually normally generally currently perhaps",
    Slot.FRONT | Slot.EARLY | Slot.MIDDLE: "obviously clearly surely honestly",
    Slot.EARLY | Slot.MIDDLE | Slot.LATE: "really probably certainly definitely truly also still",
    Slot.MIDDLE | Slot.LATE: "never just always",
    Slot.MIDDLE | Slot.LATE | Slot.END: "already immediately regularly",
    Slot.FRONT | Slot.END: "anyway instead lately nowadays someday however afterwards later",
    Slot.VERB | Slot.END: """
        completely totally easily accidentally thoroughly seriously secretly deliberately instantly
        firmly kindly politely patiently
        rudely foolishly wisely wrongly falsely mistakenly purposely willingly gladly sadly promptly
        rapidly strongly sincerely readily partly entirely personally neatly
        proudly angrily happily eagerly bravely safely calmly
        softly silently warmly successfully briefly constantly repeatedly""",
    Slot.FRONT | Slot.VERB | Slot.END: """
        slowly quickly quietly carefully gently gradually cautiously reluctantly nervously""",
}
ADVERBS = {adverb: slots for slots, adverbs in _SLOTS.items() for adverb in adverbs.split()}
# An adverb after one of these is not on its own: "very quickly", "by now".
BINDING = word_set("very so too as how right more quite pretty by for until from at just")
DEGREES = word_set("very so too as more most quite pretty extremely much how less")
# They speak of the whole sentence, so "not" does not reach them.
COMMENTS = word_set("""
    unfortunately fortunately luckily hopefully apparently actually obviously clearly honestly
    anyway however now lately nowadays usually normally generally""")

BE = word_set("am is are was were be been being isn't aren't wasn't weren't")
MODALS = word_set("can could will would shall should may might must")
HAVE = word_set("have has had")
DO = word_set("do does did")
SUBJECT_PRONOUNS = word_set("i you he she it we they there")
PERSONAL = word_set("me you him her us them my your his our their")
MEALS = word_set("breakfast lunch dinner supper dessert")
DEFINITE = word_set("the my your his her our their")
NEGATIONS = word_set("not never cannot no nobody nothing hardly")

SUBORDINATORS = re.compile(
    r"""(even\ |only\ |just\ |right\ )?
    (because|if|when(ever)?|while|although|though|unless|until|till|since|before|after|once
     |as\ (soon|long|far)\ as|as\ if|as\ though|so\ that
     |in\ case|now\ that|every\ time|by\ the\ time|as)\ """,
    re.VERBOSE,
)
# After these, "if" and "when" ask a question.
ASKING = word_set("""
    know knows knew wonder wonders wondered wondering ask asks asked see tell told sure remember
    check decide decided idea mind care matter doubt forget forgot say out""")
THINKING = word_set("hope think know guess bet suppose believe wish said say says that")
# Their infinitive happens at their own time: "Tomorrow I want to swim".
INTENDING = word_set("""
    want wants have has had going need needs like likes plan plans planning got able used ought
    supposed hope intend intends went go goes came""")
# A time after these is their object: "I enjoyed last night".
TAKING_TIMES = word_set("""
    like likes love loves hate hates enjoy enjoyed forget remember spend spends spent need needs
    have has had take takes took waste wasted last lasts lasted prefer""")

# These take no object, so what follows "up" or "off" is a place: "ran up the hill".
INTRANSITIVE = BE | word_set("""
    go goes went gone going come comes came coming get gets got gotten getting walk walks walked
    walking run runs ran running climb climbs climbed climbing fall falls fell fallen falling jump
    jumped look looks looked looking stay stayed staying grow grew grown end ended sit sat sitting
    stand stood live lives lived drive drove swim swam fly flew ride rode slid step stepped move
    moved keep sailed rolled hurried""")
_PUTTING = "put puts putting turn turns turned turning"
PARTICLES = {  # and the only verbs that have them, if not any that takes an object
    **dict.fromkeys(("up", "down", "out", "off", "away", "back", "aside", "apart"), None),
    "on": word_set(f"{_PUTTING} try tried trying switch switched"),
    "in": word_set("hand handed turn turned fill filled"),
    "over": word_set("think thought turn turned hand handed knock knocked take took"),
}
WITHOUT_PARTICLES = HAVE | DO | word_set("want wants let need needs")

SENTENCE_PREPOSITIONS = re.compile(
    "(in spite of|because of|despite|according to|thanks to|due to|instead of|unlike|in order to) "
)
SET_COMMENTS = re.compile(
    "(in my opinion|for example|in fact|of course|to my surprise|to be honest|by the way) "
)
