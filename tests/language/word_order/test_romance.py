import pytest

from wordrace.language.sentence import Sentence
from wordrace.language.tiles import split
from wordrace.language.word_order import completed, other_orders


def cut(language: str, text: str) -> Sentence:
    return Sentence(language, text, split(text, language))


def wins(language: str, text: str, order: str) -> bool:
    sentence = completed(cut(language, text))
    tiles = order.lower().split()
    assert sorted(tiles) == sorted(map(str.lower, sentence.tiles))
    return any([tile.lower() for tile in known] == tiles for known in sentence.orders)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Voy al cine el sábado.", "el sábado voy al cine"),
        ("Ayer por la tarde compré un libro.", "compré un libro ayer por la tarde"),
        ("Hay un gato en el jardín.", "en el jardín hay un gato"),
        ("Todavía no he comido.", "no he comido todavía"),
        ("Ella habla bien el francés.", "ella habla el francés bien"),
        ("¿Tom tiene hermanos?", "tiene Tom hermanos"),
        ("¿Dónde vive usted?", "usted dónde vive"),
        ("Me gusta tu casa.", "tu casa me gusta"),
        ("No sé lo que Tom quiere.", "no sé lo que quiere Tom"),
        ("Es difícil aprender ruso.", "aprender ruso es difícil"),
        ("Madrid es la capital de España.", "la capital de España es Madrid"),
        ("Si llueve, me quedo en casa.", "me quedo en casa si llueve"),
        ("Le di un libro a mi hermana.", "le di a mi hermana un libro"),
        ("Dejé la ventana abierta.", "dejé abierta la ventana"),
        ("Gracias por el bonito regalo.", "gracias por el regalo bonito"),
        ("Solo tengo dos euros.", "tengo solo dos euros"),
        ("Cierra la puerta, por favor.", "por favor cierra la puerta"),
        ("Tom y Mary están en casa hoy.", "hoy Mary y Tom están en casa"),
        ("Ahora Tom dice que no viene.", "ahora dice Tom que no viene"),
        ("Espero que ellos vengan a casa.", "espero que vengan ellos a casa"),
        ("Me gusta el té más que el café.", "me gusta más el té que el café"),
        ("Compré pan, queso y vino.", "compré vino pan y queso"),
        ("Tengo solo un hermano.", "tengo un solo hermano"),
        ("Ella sola limpió la casa.", "ella limpió sola la casa"),
        ("Compré una mesa nueva para ti.", "compré una nueva mesa para ti"),
        ("Sugirió que yo fuera a la tienda.", "sugirió que fuera yo a la tienda"),
        ("Dejó que los niños comieran galletas.", "dejó que comieran los niños galletas"),
        ("No gano dinero suficiente para vivir.", "no gano suficiente dinero para vivir"),
        ("Es el regalo más bello que tengo.", "es el más bello regalo que tengo"),
        ("Va a misa todos los domingos.", "va todos los domingos a misa"),
    ],
)
def test_a_right_spanish_order_wins(text, order):
    assert wins("es", text, order)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("El gato come el pescado.", "el pescado come el gato"),
        ("Cuando llegó Tom, Mary y John salieron.", "cuando llegó Mary Tom y John salieron"),
        ("Es solo un niño.", "es un solo niño"),
        ("¿Qué pasó en realidad?", "qué en realidad pasó"),
        ("Nunca como carne.", "como carne nunca"),
        ("No siempre tengo razón.", "no tengo razón siempre"),
        ("Ayer he visto a Tom.", "he ayer visto a Tom"),
        ("La fiesta es mañana.", "mañana la fiesta es"),
        ("Decidió salir mañana.", "mañana decidió salir"),
        ("No sé si viene.", "si viene no sé"),
        ("Quiero un café con leche.", "quiero con leche un café"),
        ("Llegó tres días después de llamar.", "después de llamar llegó tres días"),
        ("Trabaja a tiempo parcial.", "trabaja parcial a tiempo"),
        ("Ha roto la ventana rápidamente.", "ha rápidamente roto la ventana"),
        ("A esta hora Tom duerme en casa.", "duerme en casa a esta hora Tom"),
        ("Es un pobre hombre.", "es un hombre pobre"),
        ("Hablo francés e inglés.", "hablo inglés e francés"),
        ("Tengo treinta y dos años.", "tengo dos años y treinta"),
        ("La clase empieza a las nueve.", "la clase a las nueve empieza"),
        ("Si vas a actuar así yo me voy.", "si yo vas a actuar así me voy"),
        ("No sé cuando volverá.", "cuando volverá no sé"),
        ("Duermo al menos ocho horas.", "al menos duermo ocho horas"),
        ("Jugar fuera es divertido.", "jugar es divertido fuera"),
        ("He oído mucho de usted.", "he mucho oído de usted"),
        ("Tomás y yo estuvimos aquí ayer.", "Tomás y ayer yo estuvimos aquí"),
        ("Comen en sus mesas.", "en sus mesas comen"),
        ("Encendió la lámpara de noche.", "encendió de noche la lámpara"),
        ("Tenemos el problema opuesto.", "tenemos opuesto el problema"),
        ("Queda muy cerca de la estación.", "queda cerca de la estación muy"),
        ("Fue arrestado y puesto en prisión.", "fue puesto y arrestado en prisión"),
        ("¿Cuántos hermanos y hermanas tienes?", "cuántos hermanas y hermanos tienes"),
    ],
)
def test_a_wrong_spanish_order_does_not_win(text, order):
    assert not wins("es", text, order)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Je vais au cinéma ce soir.", "ce soir je vais au cinéma"),
        ("Le train est parti il y a deux heures.", "il y a deux heures le train est parti"),
        ("Elle nage deux fois par semaine.", "deux fois par semaine elle nage"),
        ("Il y a un jardin devant ma maison.", "devant ma maison il y a un jardin"),
        ("Tom a finalement avoué.", "finalement Tom a avoué"),
        ("Tu habites où ?", "où tu habites"),
        ("Combien de frères as-tu ?", "combien as-tu de frères"),
        ("Si je le savais, je te le dirais.", "je te le dirais si je le savais"),
        ("J'ai eu juste le temps.", "j'ai juste eu le temps"),
        ("C'est le livre que mon père préfère.", "c'est le livre que préfère mon père"),
        ("Ce fut un merveilleux voyage.", "ce fut un voyage merveilleux"),
        ("J'ai un chien et deux chats.", "j'ai deux chats et un chien"),
        ("Fermez la porte, s'il vous plaît.", "s'il vous plaît fermez la porte"),
        ("Laissons les enfants jouer.", "laissons jouer les enfants"),
        ("Ce n'est pas drôle du tout.", "ce n'est pas du tout drôle"),
    ],
)
def test_a_right_french_order_wins(text, order):
    assert wins("fr", text, order)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Je mange souvent du pain.", "je souvent mange du pain"),
        ("Il n'est toujours pas là.", "il n'est pas toujours là"),
        ("Où habites-tu maintenant ?", "habites-tu maintenant où"),
        ("Je vais à Paris.", "à Paris je vais"),
        ("Aujourd'hui est un jour férié.", "est aujourd'hui un jour férié"),
        ("Il dort dix heures par jour.", "il dort par jour dix heures"),
        ("Son départ soudain nous a surpris.", "soudain son départ nous a surpris"),
        ("Elle passa un agréable moment.", "elle passa moment un agréable"),
        (
            "Tom lave ses cheveux quasiment chaque jour.",
            "Tom lave quasiment ses cheveux chaque jour",
        ),
        ("C'est un grand homme.", "c'est un homme grand"),
        ("Je pense que demain il pleuvra.", "je pense que il pleuvra demain"),
        ("Regarde ce magnifique arbre.", "regarde ce arbre magnifique"),
        ("Je me demande si tu viens.", "si tu viens je me demande"),
        ("Ça ne peut pas attendre demain.", "demain ça ne peut pas attendre"),
        ("Il ne pouvait donc pas sortir.", "il ne pouvait pas donc sortir"),
        ("Il va vers l'hôpital le plus proche.", "il va le plus proche vers l'hôpital"),
        ("Ils moururent l'un après l'autre.", "après l'autre ils moururent l'un"),
        ("J'en suis sûre à 99%.", "à 99% j'en suis sûre"),
        ("Je me promène, excepté s'il pleut.", "s'il pleut je me promène excepté"),
        ("Vous étiez ivre, hier, pas vrai ?", "vous étiez ivre pas vrai hier"),
        ("Elle dit des choses agréables.", "elle dit des agréables choses"),
    ],
)
def test_a_wrong_french_order_does_not_win(text, order):
    assert not wins("fr", text, order)


@pytest.mark.parametrize(
    ("language", "text", "ends"),
    [
        ("es", "Mi hermana tiene una bicicleta.", ()),
        ("es", "Acabo de oír un rumor inquietante.", ("last",)),
        ("es", "Ella compró esa cámara.", ("first",)),
        ("es", "Nos encanta comer manzanas.", ("first",)),
        ("fr", "Je ne peux pas vous aider.", ()),
        ("es", "Tom me convenció.", ("first",)),
        ("fr", "Elle a vu un jeune homme à l'entrée.", ("first", "last")),
        ("es", "Dijo «no quiero ir» y se fue.", ("first", "last")),
    ],
)
def test_only_ends_in_doubt_are_marked(language, text, ends):
    assert other_orders(cut(language, text)).ends == ends


@pytest.mark.parametrize(
    ("language", "text"),
    [("es", "No sé si viene."), ("es", "Quiero viajar a París."), ("fr", "Je rentre chez moi.")],
)
def test_nonsense_is_not_offered_to_the_teacher(language, text):
    assert other_orders(cut(language, text)).doubtful == ()
