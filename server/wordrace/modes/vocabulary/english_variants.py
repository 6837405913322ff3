"""One spelling for what English writes in two ways: "colour" and "color"."""

_AMERICAN = dict(
    pair.split(":")
    for pair in """aeroplane:airplane aluminium:aluminum analyse:analyze apologise:apologize
    behaviour:behavior cancelled:canceled catalogue:catalog centimetre:centimeter centre:center
    colour:color coloured:colored colourful:colorful cosy:cozy criticise:criticize defence:defense
    dialogue:dialog doughnut:donut favour:favor favourite:favorite flavour:flavor grey:gray
    harbour:harbor honour:honor humour:humor jewellery:jewelry kilometre:kilometer labour:labor
    licence:license litre:liter maths:math memorise:memorize metre:meter moustache:mustache
    mum:mom neighbour:neighbor neighbourhood:neighborhood offence:offense
    organisation:organization organise:organize organised:organized programme:program
    pyjamas:pajamas realise:realize recognise:recognize rumour:rumor theatre:theater
    travelled:traveled traveller:traveler travelling:traveling yoghurt:yogurt""".split()  # noqa: SIM905
)
_AMERICAN |= {f"{british}s": f"{american}s" for british, american in _AMERICAN.items()}


def in_one_spelling(text: str) -> str:
    """Of a folded text."""
    return " ".join(_AMERICAN.get(word, word) for word in text.split())
