"""German words by what they do in a sentence. The open classes come from a table."""

from functools import cache

from wordrace.language.word_order import tables
from wordrace.language.word_order.german.phrase import Role
from wordrace.language.word_order.grammar import word_set

NOMINATIVE_PRONOUNS = word_set("ich du er wir man")
PRONOUNS = NOMINATIVE_PRONOUNS | word_set(
    "mich dich ihn es sie sich mir dir ihm ihr ihnen uns euch einander"
)
REFLEXIVES = {
    "ich": ("mich", "mir"),
    "du": ("dich", "dir"),
    "wir": ("uns",),
    "ihr": ("euch",),
}
QUANTITIES = word_set("""
    etwas nichts alles viel wenig mehr weniger genug jemand jemanden jemandem niemand niemanden
    niemandem irgendetwas irgendwas irgendjemand irgendjemanden eins keins vieles bisschen paar
    ausreichend genügend reichlich""")


def _declined(stems: str) -> frozenset[str]:
    endings = ("", "e", "en", "em", "er", "es")
    return frozenset(stem + ending for stem in stems.split() for ending in endings)


DEFINITE_DETERMINERS = word_set("der die das den dem des euer dessen deren") | _declined(
    "mein dein sein ihr unser eur dies jen jed all beid derselb dieselb dasselb denselb demselb"
)
DETERMINERS = DEFINITE_DETERMINERS | _declined(
    "ein kein irgendein manch solch einig mehrer viel wenig welch"
)
ARTICLES = word_set("der die das den dem des") | _declined("ein kein mein dein sein ihr unser")
POLITE = word_set("sie ihnen") | _declined("ihr")
NUMBERS = word_set("""
    zwei drei vier fünf sechs sieben acht neun zehn elf zwölf hundert tausend halb anderthalb""")
NUMBER_ENDINGS = ("zehn", "zig", "ßig", "hundert", "tausend", "einhalb")

CONTRACTED = word_set("am im beim vom zum zur ans ins aufs fürs ums durchs übers unterm vors")
PLACE_PREPOSITIONS = word_set("in an auf unter über vor hinter neben zwischen")  # with a dative
CIRCUMSTANCE_PREPOSITIONS = word_set("""
    mit ohne für fürs wegen trotz statt anstatt aufgrund gemäß per dank mithilfe angesichts""")
TIME_PREPOSITIONS = word_set("am im in an um vor nach bis ab gegen zu zur zum zwischen innerhalb")
PREPOSITIONS = (
    CONTRACTED
    | PLACE_PREPOSITIONS
    | CIRCUMSTANCE_PREPOSITIONS
    | TIME_PREPOSITIONS
    | word_set(
        "aus bei von durch seit während außer außerhalb gegenüber pro per bezüglich hinsichtlich"
    )
)
GOAL_PREPOSITIONS = word_set("zu zur zum nach in ins auf aufs ans bis")
TOPIC_PREPOSITIONS = word_set("über gegen um von vom")
APPROXIMATE = word_set("ungefähr etwa genau")
TIME_POSTPOSITIONS = word_set("lang hindurch später zuvor")

COORDINATORS = word_set("und oder aber denn sondern doch")
ADVERBIAL_SUBORDINATORS = word_set("""
    weil wenn als obwohl obgleich bevor ehe nachdem während bis seit seitdem sobald solange damit
    falls da indem sofern sooft""")
ONLY_SUBORDINATORS = word_set(
    "dass weil ob wenn obwohl obschon obgleich nachdem bevor ehe falls sofern sobald solange indem"
)
BEFORE_SUBORDINATORS = word_set("auch selbst nur erst immer schon kurz gerade")
INFINITIVE_SUBORDINATORS = word_set("um ohne statt anstatt")
QUESTION_WORDS = _declined("welch") | word_set("""
    wer wen wem wessen was wo wohin woher wann warum wieso weshalb wie wieviel womit wofür worüber
    worauf woran wovon wozu worum wovor wonach worin wobei""")
RELATIVE_PRONOUNS = word_set("der die das den dem denen dessen deren")

THERE_IS = word_set("gibt gab geben gegeben gäbe")
COPULAS = word_set("""
    bin bist ist sind seid war warst waren wart wäre wärst wärest wären sei sein gewesen werde
    wirst wird werden werdet wurde wurdest wurden geworden bleibe bleibst bleibt bleiben blieb
    blieben geblieben heiße heißt heißen hieß""")
HAVING = word_set("habe hab hast hat haben habt hatte hattest hatten hattet hätte hätten gehabt")
MODAL_VERBS = word_set("""
    kann kannst können könnt konnte konnten könnte könntest könnten könntet muss musst müssen müsst
    musste mussten will willst wollen wollt wollte wollten soll sollst sollen sollt sollte solltest
    sollten solltet darf darfst dürfen dürft möchte möchtest möchten möchtet würde würdest würden
    würdet""")
SUPPOSING = word_set("wäre wären hätte hätten sollte sollten würde würden")  # "if", when first
# After these, a place is what the verb asks for, and not the scene.
DWELLING = COPULAS | word_set("""
    wohne wohnst wohnt wohnen wohnte wohnten gewohnt lebe lebst lebt leben lebte lebten gelebt
    liege liegt liegen lag lagen stehe steht stehen stand standen sitze sitzt sitzen saß saßen
    hängt hängen hing befindet befinden lassen gelassen ließ""")
MOVING = tuple(
    word_set("geh ging gangen komm kam fahr fähr fuhr lauf läuf lief flieg flog spring sprang fiel")
    | word_set("renn rann")
)
LETTING = ("lass", "läss", "ließ")
PLEASING = ("gefall", "gefäll", "gefiel", "schmeck", "fehl")  # the person is their object
# These take no scene, so a preposition after their object belongs to the object.
STATES = COPULAS | word_set("""
    mag magst mögen mochte liebe liebst liebt lieben kenne kennst kennt kennen kannte hasse hasst
    gefällt gefallen gehört weiß brauche braucht brauchen suche sucht suchen verstehe""")
THINKING = word_set("""
    glaube glaubt glauben glaubte denke denkt dachte dachten hoffe hofft hoffen fürchte finde meine
    glaub denken meint meinte vermute schätze sagt sagte sagten weiß""")
# Their infinitive with "zu" shares their clause.
RAISING = word_set("scheint scheinen scheinst schien brauche brauchst braucht brauchen")
SECOND_PLURAL = word_set("""
    seid habt könnt wollt müsst dürft sollt mögt wisst werdet wart esst nehmt gebt seht lest fahrt
    solltet wolltet konntet könntet möchtet würdet hattet hättet
    sprecht helft schlaft lauft tragt trefft""")

# These grade the word after them, and move with it.
DEGREES = word_set("""
    sehr so zu ganz ziemlich recht äußerst total völlig viel etwas besonders allzu überaus höchst
    extrem absolut relativ genauso ebenso weit wie echt doppelt""")
FOCUS_PARTICLES = word_set("nur sogar erst fast beinahe etwa ungefähr genau direkt mindestens bloß")

WEEKDAYS = word_set("montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag")
TIME_ENDINGS = ("morgen", "mittag", "abend", "nacht", "ferien")
ALSO_THINGS = word_set("uhr urlaub pause geburtstag")
TIME_NOUNS = word_set("""
    januar februar märz april
    mai juni juli august september oktober november dezember frühling frühjahr sommer herbst winter
    morgen vormittag mittag nachmittag abend nacht mitternacht wochenende wochenenden weihnachten
    ostern silvester ferien sommerferien urlaub uhr mal moment augenblick zeit weile zukunft anfang
    ende jahrhundert geburtstag pause kindheit jugend semester""")
TIME_UNITS = word_set("""
    sekunde sekunden minute minuten stunde stunden tag tage tagen tages woche wochen monat monate
    monaten jahr jahre jahren""")
MEALS = word_set("frühstück mittagessen abendessen abendbrot nachtisch")
EVENTS = MEALS | word_set("""
    arbeit schule essen unterricht krieg training spiel party film
    konzert prüfung unfall reise feierabend studium sport sonnenaufgang sonnenuntergang einbruch
    abitur ausbildung lehre kurs hochzeit feier besuch treffen test hausaufgaben uni""")
POINTING_IN_TIME = _declined("jed letzt nächst dies vorig vergangen kommend ganz meist")
MEASURES = word_set("""
    tasse tassen glas gläser flasche flaschen stück liter kilo gramm pfund meter art menge paar
    dutzend scheibe scheiben schachtel packung dose tüte teller blatt prozent million millionen
    herr herrn doktor dr. professor onkel tante anfang mitte ende haufen portion""")
MEASURED = word_set("alt älter jünger lang hoch groß breit tief schwer weit entfernt wert spät")
LANGUAGES = word_set("deutsch englisch französisch spanisch italienisch japanisch chinesisch")
AGES = word_set("kind kinder junge mädchen student studentin jugendlicher teenager baby")
ANIMATE = word_set("""
    mann männer frau frauen kind kinder junge jungen mädchen vater mutter eltern bruder brüder
    schwester schwestern geschwister sohn söhne tochter töchter mama papa oma opa großmutter
    großvater großeltern onkel tante nichte cousine enkel freund freunde lehrer schüler student
    arzt ärzte chef nachbar nachbarn kollegen kunden leute menschen familie baby polizei polizist
    gäste herr dame damen kellner klasse mannschaft team gruppe soldaten arbeiter spieler fahrer
    diebe tier tiere hund hunde katze katzen maus mäuse pferd pferde kuh kühe schaf schafe ziege
    ente gans huhn hühner vogel vögel fisch fische schlange spinne fliege biene kaninchen schwein
    löwen wölfe krokodil""")
PEOPLE_ENDINGS = ("isten", "enten", "anten", "leute", "frau", "kinder")
# The preposition after these is their own: "die Angst vor Hunden".
GOVERNING = word_set("""
    angst furcht interesse lust grund gründe weg reise antwort bedarf mangel talent erinnerung liebe
    unterschied beziehung streit kampf suche schlüssel lösung einladung flug umzug fahrkarte
    frage""")
# With a bare preposition they are half of the verb: "in Ordnung", "zur Verfügung".
IDIOM_NOUNS = word_set("""
    ordnung ruhe frage form eile kraft gefahr ende verfügung griff recht unrecht wiedersehen bett
    stich acht betracht""")

_ADVERBS = {
    Role.MODAL: "ja doch denn wohl mal eben halt aber einfach überhaupt",
    Role.COMMENT: """
        leider vielleicht wahrscheinlich hoffentlich natürlich sicherlich bestimmt offenbar
        offensichtlich anscheinend vermutlich möglicherweise eigentlich tatsächlich wirklich
        glücklicherweise normalerweise zufällig übrigens deshalb deswegen daher trotzdem dennoch
        außerdem also sonst allerdings jedoch jedenfalls schließlich letztlich endlich plötzlich
        bitte eventuell zweifellos gewiss notfalls
        definitiv unbedingt angeblich zumindest wenigstens versehentlich zum_glück auf_jeden_fall
        im_allgemeinen
        nämlich sowieso ohnehin immerhin irgendwie womöglich ausnahmsweise letztendlich somit
        üblicherweise freundlicherweise zufälligerweise vorsichtshalber durchaus zwar hingegen
        zum_beispiel für_gewöhnlich in_der_regel auf_einmal aus_versehen meiner_meinung_nach""",
    Role.TIME: """
        heute gestern morgen vorgestern übermorgen jetzt nun bald damals früher später dann danach
        vorher nachher zuerst zuletzt zunächst anschließend gerade sofort gleich neulich kürzlich
        vorhin soeben bisher bislang inzwischen mittlerweile momentan derzeit zurzeit heutzutage
        irgendwann demnächst einst seitdem morgens vormittags mittags nachmittags abends nachts
        tagsüber montags dienstags mittwochs donnerstags freitags samstags sonntags morgen_früh
        heute_früh gestern_früh vor_kurzem eines_tages bis_jetzt von_nun_an von_jetzt_an
        so_bald_wie_möglich gerade_erst weiterhin diesmal anfangs zuvor seither vorerst erstmal
        erstmals längst jederzeit seit_langem allmählich""",
    Role.PHASE: """
        schon noch bereits wieder auch immer_noch noch_immer schon_wieder noch_einmal noch_mal
        nochmal ebenfalls nochmals
        schon_einmal schon_mal erneut einmal je jemals""",
    Role.FREQUENCY: """
        oft immer manchmal meistens meist selten häufig ständig stets täglich regelmäßig öfter
        gewöhnlich gelegentlich zweimal dreimal mehrmals lange stundenlang ab_und_zu hin_und_wieder
        oftmals immerzu viermal fünfmal zumeist mitunter
        immer_wieder von_zeit_zu_zeit schon_immer schon_oft schon_lange für_immer""",
    Role.NEGATION: """
        nicht nie niemals kaum keineswegs gar_nicht überhaupt_nicht noch_nicht noch_nie nie_wieder
        nicht_mehr nie_mehr nicht_einmal noch_niemals immer_noch_nicht auf_keinen_fall
        noch_immer_nicht noch_nicht_einmal keinesfalls""",
    Role.MANNER: """
        gern gerne lieber am_liebsten schnell langsam leise vorsichtig sorgfältig heimlich rasch
        gemeinsam zusammen allein alleine dringend aufmerksam zu_fuß selbst selber
        ungern rechtzeitig pünktlich geduldig absichtlich freiwillig persönlich gleichzeitig
        schnellstens eilig hastig gründlich ausführlich mühsam mühelos problemlos sanft behutsam
        höflich eifrig fleißig erfolgreich unverzüglich umgehend kostenlos spontan zügig
        schweigend online""",
    Role.PLACE: "hier dort da draußen drinnen oben unten überall daheim zuhause zu_hause da_drüben"
    " darin irgendwo woanders anderswo nebenan unterwegs hierzulande vorne hinten drüben",
    Role.FIXED: "gerade_einmal gerade_mal",
    Role.ADJECTIVE: "wieder_da wieder_hier",
    Role.CIRCUMSTANCE: "damit dafür dabei miteinander",
    Role.COMPLEMENT: """
        dorthin dahin hierher dort_hin da_hin überall_hin überallhin
        hierhin irgendwohin nachhause""",
    Role.TOPIC: "darüber daran darauf davon dazu darum davor dagegen daraus",
}
ADVERBS = {
    tuple(adverb.split("_")): role for role, own in _ADVERBS.items() for adverb in own.split()
}
ADVERB_STARTS = frozenset(adverb[0] for adverb in ADVERBS)
NEVER_FIRST = word_set("""
    wirklich definitiv unbedingt also jedoch immer lange bitte gleich zusammen allein alleine
    dringend selbst selber nämlich zwar durchaus miteinander""")
SELF = word_set("selbst selber")
# Neighbours that may change places, whatever their roles.
EITHER_WAY = {
    pair
    for one, other in (
        ("bitte", "mal"),
        ("bitte", "das"),
        ("sich", "es"),
        ("selbst", "nicht"),
        ("selber", "nicht"),
    )
    for pair in ((one, other), (other, one))
}

# The table has them as participles, but they take their preposition on either side.
_ADJECTIVES = word_set("""
    verwandt verheiratet verliebt bekannt begeistert befreundet""")
_LONGEST_NAME = 9
_NOUN_ENDINGS = {"fem": ("ung", "heit", "keit", "in", "e", "ion"), "plural": ("en", "s")}


def classes(word: str) -> tuple[str, ...]:
    """The likeliest first: genders for a noun, or such as "finite" and "adjective"."""
    if word in _ADJECTIVES:
        return ("adjective", *_table().get(word, ()))
    if found := _table().get(word):
        return found
    if word[0].isupper():
        return _guessed_noun(word)
    if word.endswith(("ig", "lich", "isch", "bar", "sam", "los", "voll", "haft", "end")):
        return ("adjective",)
    if word.endswith(("en", "ern", "eln")):
        return ("infinitive", "finite", "attribute")
    if word.endswith("t"):
        return ("participle", "finite")
    return ("finite", "attribute") if word.endswith("e") else ("attribute",)


def is_infinitive(word: str) -> bool:
    return "infinitive" in _table().get(word, ())


def _guessed_noun(word: str) -> tuple[str, ...]:
    """A compound has the gender of its last part."""
    for at in range(3, len(word) - 3):
        if (found := _table().get(word[at:].capitalize())) and "name" not in found:
            return found
    by_ending = tuple(kind for kind, ends in _NOUN_ENDINGS.items() if word.endswith(ends))
    return by_ending or ("name" if len(word) <= _LONGEST_NAME else "neut",)


@cache
def _table() -> dict[str, tuple[str, ...]]:
    shared: dict[str, tuple[str, ...]] = {}
    return {word: shared.setdefault(own, tuple(own.split())) for word, own in tables.rows("de")}
