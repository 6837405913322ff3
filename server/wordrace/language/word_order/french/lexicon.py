"""French function words, word classes, and the slots that each kind of adverb takes."""

import re

from wordrace.language.word_order.grammar import Trust, word_set
from wordrace.language.word_order.romance.lexicon import (
    Lexicon,
    Nouns,
    Prepositions,
    Slot,
    Tag,
    Verbs,
)

SAFE, LIKELY, POSSIBLE = Trust.SAFE, Trust.LIKELY, Trust.POSSIBLE

_ELIDED = re.compile(r"([cdjlmnst]|(?:jus|lors|puis|quoi)?qu)'(.+)")
_ELIDING = word_set("ce de je le la me ne se te que jusque lorsque puisque")
_VOWELS = tuple("aeiouàâéèêîôœ")

_DEFINITE = word_set(
    "le la les mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet cette ces"
)
QUANTITIES = word_set(
    "beaucoup trop assez peu un_peu tellement plus moins aussi tant autant bien tout"
)


def _contracted(prepositions: str) -> frozenset[str]:
    """With the forms that have swallowed an article: près de, près du, près des."""
    fused = {"de": ("de", "du", "des"), "à": ("à", "au", "aux")}
    cut = (entry.rpartition("_") for entry in word_set(prepositions))
    return frozenset(a + bar + form for a, bar, last in cut for form in fused.get(last, (last,)))


_PREPOSITIONS = Prepositions(
    of=_contracted("de"),
    to=_contracted("à"),
    time=_contracted("""pendant durant depuis avant après dès de_ici il_y_a avant_de
        lors_de à_partir_de
        au_bout_de à_la_fin_de au_début_de au_cours_de"""),
    time_or_other=_contracted("à en dans vers pour jusque_à entre par"),
    place=_contracted("""dans sous chez devant derrière près_de loin_de à_côté_de en_face_de
        autour_de au_milieu_de au-dessus_de au_bord_de au_fond_de le_long_de à_travers"""),
    place_or_other=_contracted("à en sur vers par jusque_à"),
    company=word_set("avec sans"),
    circumstance=_contracted(
        "pour sans afin_de malgré selon à_cause_de grâce_à au_lieu_de en_cas_de en_raison_de"
    ),
)

_CLOSED = {
    Tag.DETERMINER: _DEFINITE
    | word_set("""un une chaque quelques quelque plusieurs aucun aucune certains certaines
        tous toute toutes beaucoup_de trop_de assez_de peu_de un_peu_de tant_de autant_de
        tellement_de moins_de plein_de la_plupart_des deux trois quatre cinq six sept huit
        neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt
        trente quarante cinquante soixante cent cents mille"""),
    Tag.DEGREE: QUANTITIES
    | word_set(
        """de_plus_en_plus de_moins_en_moins très quasiment presque plutôt extrêmement tout_à_fait
        suffisamment environ"""
    ),
    Tag.PRONOUN: word_set("""moi toi eux soi cela ça ceci celui celle ceux celles celui-ci celui-là
        celle-ci celle-là ceux-ci ceux-là quelqu'un quelque_chose personne rien chacun chacune
        tout_le_monde quiconque quoi_que_ce_soit qui_que_ce_soit n'importe_quoi n'importe_qui
        grand-chose moi-même toi-même lui-même elle-même nous-mêmes vous-même vous-mêmes"""),
    Tag.WEAK_SUBJECT: word_set("je tu il elle on nous vous ils elles l'on"),
    Tag.CLITIC: word_set("me te se lui y"),
    Tag.NOT: word_set("ne"),
    Tag.NOUN: word_set(
        "d'accord d'à_côté en_retard à_l'aise mal_à_l'aise et_demie et_demi et_quart moins_le_quart"
    ),
    Tag.PREPOSITION: _PREPOSITIONS.time - {"il_y_a"}
    | _PREPOSITIONS.place
    | _PREPOSITIONS.place_or_other
    | _PREPOSITIONS.circumstance
    | _contracted("""de avec contre entre parmi envers sauf à_propos_de au_sujet_de hors_de
        en_train_de en_tant_que excepté hormis"""),
    Tag.AND: word_set("et ou ni"),
    Tag.BUT: word_set("mais car sinon"),
    Tag.WHEN: word_set("""quand lorsque si puisque comme bien_que quoique même_si pendant_que
        tandis_que alors_que avant_que après_que dès_que depuis_que aussitôt_que tant_que
        chaque_fois_que à_chaque_fois_que une_fois_que maintenant_que pour_que afin_que
        à_moins_que au_cas_où à_condition_que au_moment_où vu_que à_présent_que jusqu'à_ce_que"""),
    Tag.BECAUSE: word_set("parce_que comme_si sans_que de_sorte_que"),
    Tag.THAT: word_set("que dont là_où partout_où"),
    Tag.WH: word_set("""qui quoi où comment pourquoi combien quel quelle quels quelles lequel
        laquelle lesquels lesquelles qu'est-ce_que qu'est-ce_qui"""),
    Tag.PLEASE: word_set(
        "s'il_vous_plaît s'il_te_plaît s'il_vous_plait s'il_te_plait je_vous_prie je_te_prie"
    ),
    Tag.INTERJECTION: word_set("oui bonjour bonsoir salut oh ah eh hé eh_bien"),
    Tag.TIME: word_set("""aujourd'hui hier demain maintenant avant-hier après-demain autrefois
        récemment dernièrement actuellement désormais dorénavant à_présent en_ce_moment
        pour_le_moment pour_l'instant plus_tard tout_à_l'heure tout_de_suite immédiatement
        de_nos_jours auparavant bientôt d'abord ensuite au_début dès_que_possible
        pour_toujours un_jour sur-le-champ"""),
    Tag.PLACE: word_set(
        "ici là là-bas là-haut dehors dedans partout ailleurs quelque_part nulle_part"
    ),
    Tag.OFTEN: word_set("""parfois quelquefois de_temps_en_temps d'habitude généralement
        habituellement normalement en_général finalement soudain soudainement tout_à_coup"""),
    Tag.ALREADY: word_set("""souvent rarement enfin à_nouveau de_nouveau longtemps régulièrement
        fréquemment"""),
    Tag.ALSO: word_set("également"),
    Tag.MANNER: word_set("""vite tôt tard ensemble à_pied à_vélo en_voiture en_train en_bus
        en_avion à_l'heure par_cœur à_voix_haute en_silence par_hasard par_erreur par_accident
        en_vain volontiers pour_la_première_fois en_même_temps de_bonne_heure"""),
    Tag.COMMENT: word_set("probablement certainement sûrement sans_doute peut-être"),
    Tag.LINK: word_set("""cependant pourtant malheureusement heureusement en_fait bien_sûr
        au_moins de_toute_façon à_mon_avis franchement honnêtement personnellement apparemment
        évidemment quand_même tout_de_même alors donc d'ailleurs en_réalité en_tout_cas
        à_vrai_dire après_tout"""),
    Tag.FIXED: word_set("""pas jamais guère du_tout déjà toujours encore vraiment seulement
        simplement non_plus pratiquement principalement particulièrement uniquement précisément
        essentiellement juste même mieux mal exactement à_peine ainsi non est-ce_que absolument
        point"""),
}

_SLOTS = {
    Tag.TIME: {
        Slot.FRONT: SAFE,
        Slot.IN_VERB: SAFE,
        Slot.AFTER_VERB: SAFE,
        Slot.BETWEEN: SAFE,
        Slot.END: SAFE,
    },
    Tag.PLACE: {Slot.FRONT: SAFE, Slot.AFTER_VERB: SAFE, Slot.BETWEEN: SAFE, Slot.END: SAFE},
    Tag.OFTEN: {Slot.FRONT: SAFE, Slot.IN_VERB: SAFE, Slot.AFTER_VERB: SAFE, Slot.END: SAFE},
    Tag.ALREADY: {Slot.FRONT: LIKELY, Slot.IN_VERB: SAFE, Slot.AFTER_VERB: SAFE, Slot.END: LIKELY},
    Tag.ALSO: {Slot.IN_VERB: SAFE, Slot.AFTER_VERB: SAFE, Slot.END: SAFE},
    Tag.MANNER: {
        Slot.IN_VERB: SAFE,
        Slot.AFTER_VERB: SAFE,
        Slot.BETWEEN: SAFE,
        Slot.END: SAFE,
    },
    Tag.COMMENT: {Slot.FRONT: POSSIBLE, Slot.IN_VERB: SAFE, Slot.END: POSSIBLE},
    Tag.LINK: {Slot.FRONT: SAFE, Slot.IN_VERB: SAFE, Slot.AFTER_VERB: SAFE, Slot.END: SAFE},
}

_VERBS = Verbs(
    perfect=word_set("avoir être"),
    modal=word_set("""pouvoir devoir vouloir aller falloir venir aimer adorer préférer savoir faire
        commencer continuer compter essayer être laisser"""),
    copula=word_set("être devenir sembler paraître"),
    locating=word_set("""être habiter vivre aller venir arriver entrer sortir rentrer
        retourner revenir partir mettre poser laisser ranger rester asseoir monter descendre
        tomber emmener amener conduire rendre déménager passer penser croire jeter naître
        cacher placer tenir envoyer compter participer assister rapporter"""),
    giving=word_set("""donner offrir envoyer prêter vendre acheter dire raconter expliquer enseigner
        montrer demander écrire rendre remettre apporter lire présenter servir emprunter promettre
        apprendre poser"""),
    timing=word_set("passer aimer adorer détester oublier perdre préférer rappeler attendre durer"),
    leaving=word_set("laisser garder trouver rendre"),
)

_DAY_PARTS = word_set("matin après-midi soir nuit midi minuit")
_CALENDAR = _DAY_PARTS | word_set(
    "lundi mardi mercredi jeudi vendredi samedi dimanche week-end lendemain veille"
)
_NOUNS = Nouns(
    time=_CALENDAR
    | word_set("""jour journée matinée soirée semaine mois an année heure minute seconde
        moment instant temps siècle fois été hiver printemps automne janvier février mars
        avril mai juin juillet août septembre octobre novembre décembre noël vacances époque
        avenir aube jours-ci temps-ci jour-là soir-là nuit-là moment-là fois-ci mois-ci
        anniversaire"""),
    day_part=_DAY_PARTS,
    calendar=_CALENDAR,
    dating=word_set("""ce cet cette ces chaque tout toute tous toutes prochain prochaine dernier
        dernière passée suivant suivante fois autre"""),
    place=word_set("""maison école collège lycée université classe bureau travail ville village pays
        monde campagne rue place parc jardin cour plage montagne forêt rivière lac mer île cuisine
        chambre pièce salon salle garage appartement immeuble magasin supermarché marché restaurant
        café hôtel hôpital banque bibliothèque musée cinéma théâtre église gare aéroport piscine zoo
        fête réunion concert centre quartier région endroit lit table canapé chaise mur sol ciel
        porte fenêtre coin tableau arbre chemin route train bus voiture avion télévision télé radio
        journal internet étranger nord sud boston australie japon espagne france allemagne italie
        angleterre chine canada europe amérique afrique asie londres paris lyon madrid tokyo rome
        berlin chicago new états-unis"""),
    person=word_set("""père mère papa maman parent fils fille frère sœur grand-père grand-mère
        grands-parents oncle tante cousin cousine mari femme homme enfant garçon ami amie copain
        copine professeur élève étudiant médecin docteur patron voisin voisine monsieur madame
        mademoiselle famille gens police bébé collègue chéri chérie chien chat"""),
)


def _pieces(tile: str) -> list[str]:
    """An elided word is given its full form: "qu'il" is "que" and "il"."""
    cut = _ELIDED.fullmatch(tile)
    if not cut:
        return [tile]
    return ["si" if tile in ("s'il", "s'ils") else cut[1] + "e", *_pieces(cut[2])]


def _clash(left: str, right: str) -> bool:
    """Whether the left word would be elided, fused, or given its other form."""
    vowel = right.startswith(_VOWELS)
    if left in ("cet", "bel", "nouvel", "vieil"):
        return not vowel
    if left in ("de", "à") and right in ("le", "les"):
        return True
    if left == "si":
        return right in ("il", "ils")
    return vowel and (left in _ELIDING or left in ("ma", "ta", "sa", "du", "au"))


FRENCH = Lexicon(
    code="fr",
    closed=_CLOSED,
    definite=_DEFINITE,
    verbs=_VERBS,
    nouns=_NOUNS,
    prepositions=_PREPOSITIONS,
    either_side=word_set("""magnifique superbe splendide excellent excellente merveilleux
        merveilleuse énorme immense terrible horrible affreux affreuse incroyable formidable
        délicieux délicieuse étrange charmant charmante agréable adorable grave célèbre"""),
    also_after=word_set(
        "important importante profond profonde violent violente précieux précieuse"
    ),
    before_only=word_set("""bon bonne mauvais mauvaise petit petite grand grande gros grosse
        beau bel belle joli jolie jeune vieux vieil vieille nouveau nouvel nouvelle long
        longue premier première dernier dernière meilleur meilleure pire autre même seul seule
        tel telle sale ancien ancienne cher chère pauvre propre certain vrai vraie faux fausse
        drôle sacré sacrée simple pur pure haut haute plein pleine nombreux nombreuse
        différent différente"""),
    scoped=word_set("""souvent probablement certainement sûrement sans_doute peut-être parfois
        généralement aussi également longtemps à_nouveau de_nouveau normalement"""),
    light=word_set("""maintenant récemment actuellement désormais bientôt immédiatement de_abord
        ensuite tout_de_suite à_présent dorénavant"""),
    late=word_set("""pour jusque_à jusque_au tout_de_suite immédiatement dès_que_possible
        pour_toujours par avant temps sur-le-champ"""),
    slots=_SLOTS,
    pieces=_pieces,
    clash=_clash,
)
