"""Spanish function words, word classes, and the slots that each kind of adverb takes."""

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

_DEFINITE = word_set("""el la los las mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro
    vuestra vuestros vuestras este esta estos estas ese esa esos esas aquel aquella aquellos
    aquellas""")
QUANTITIES = word_set("mucho poco demasiado bastante tanto más menos un_poco mucho_más algo")

_PREPOSITIONS = Prepositions(
    of=word_set("de del"),
    to=word_set("a al"),
    time=word_set("""durante antes_de antes_del después_de después_del hace desde_hace
        a_partir_de a_partir_del al_final_de al_final_del a_finales_de a_principios_de"""),
    time_or_other=word_set("a al en por desde hasta para sobre dentro_de alrededor_de entre tras"),
    place=word_set("""debajo_de debajo_del encima_de encima_del delante_de delante_del detrás_de
        detrás_del cerca_de cerca_del lejos_de lejos_del al_lado_de al_lado_del junto_a junto_al
        enfrente_de enfrente_del frente_a frente_al dentro_de dentro_del fuera_de fuera_del
        alrededor_de alrededor_del en_frente_de en_frente_del en_medio_de en_medio_del"""),
    place_or_other=word_set("en a al por sobre bajo hacia hasta desde tras"),
    company=word_set("con sin"),
    circumstance=word_set("""para sin al según a_pesar_de a_pesar_del debido_a debido_al gracias_a
        a_causa_de a_causa_del en_caso_de en_vez_de en_lugar_de además_de"""),
)

_CLOSED = {
    Tag.DETERMINER: _DEFINITE
    | word_set("""un una unos unas uno cada otro otra otros otras todo toda todos todas algún
        alguna algunos algunas alguno ningún ninguna ninguno mucha muchos muchas poca pocos
        pocas tanta tantos tantas demasiada demasiados demasiadas varios varias ambos ambas
        cualquier suficiente suficientes un_poco_de más_de menos_de un_par_de un_montón_de dos
        tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
        diecisiete dieciocho diecinueve veinte veinticinco treinta cuarenta cincuenta sesenta
        setenta ochenta noventa cien ciento doscientos trescientos quinientos mil"""),
    Tag.DEGREE: QUANTITIES
    | word_set(
        """cada_vez_más cada_vez_menos muy tan casi extremadamente sumamente
        suficientemente lo_suficientemente"""
    ),
    Tag.PRONOUN: word_set("""yo tú vos él ella usted nosotros nosotras vosotros vosotras ellos ellas
        ustedes mí ti esto eso aquello éste ésta ése ésa alguien nadie nada cualquiera ello
        todo_el_mundo algo_más nada_más nadie_más alguien_más"""),
    Tag.CLITIC: word_set("me te se nos os le les lo"),
    Tag.NOT: word_set("no"),
    Tag.NOUN: word_set(
        "las_gracias que_viene fin_de_semana fines_de_semana en_punto y_media y_cuarto menos_cuarto"
    ),
    Tag.PREPOSITION: _PREPOSITIONS.time - {"hace"}
    | _PREPOSITIONS.place
    | _PREPOSITIONS.place_or_other
    | _PREPOSITIONS.circumstance
    | word_set("""de del con contra entre acerca_de acerca_del respecto_a camino_a
        excepto salvo ante a_través_de"""),
    Tag.AND: word_set("y e o u ni"),
    Tag.BUT: word_set("pero sino sino_que así_que de_modo_que por_lo_que pues"),
    Tag.WHEN: word_set("""cuando si aunque mientras mientras_que antes_de_que antes_que
        después_de_que después_que desde_que hasta_que en_cuanto tan_pronto_como cada_vez_que
        siempre_que para_que a_menos_que a_no_ser_que ya_que puesto_que dado_que una_vez_que
        aun_cuando aún_cuando
        ahora_que incluso_si como a_pesar_de_que en_caso_de_que"""),
    Tag.BECAUSE: word_set("porque cuanto_más mientras_más como_si sin_que"),
    Tag.THAT: word_set("que donde quien quienes cual cuyo cuya cuanto"),
    Tag.WH: word_set("""qué quién quiénes cuál cuáles cómo dónde adónde cuándo cuánto cuánta cuántos
        cuántas por_qué qué_tal qué_tan cuán"""),
    Tag.PLEASE: word_set("por_favor"),
    Tag.INTERJECTION: word_set("hola oye oh ah eh ojalá ojalá_que"),
    Tag.TIME: word_set("""hoy ayer mañana anoche anteayer ahora ahora_mismo pasado_mañana
        hoy_en_día hoy_día hoy_mismo antes después luego pronto últimamente recientemente
        actualmente algún_día de_noche de_día de_momento por_ahora en_este_momento
        al_principio al_final más_tarde poco_después enseguida en_seguida de_inmediato
        inmediatamente a_diario cuanto_antes lo_antes_posible para_siempre de_niño de_niña
        de_pequeño de_pequeña primero"""),
    Tag.PLACE: word_set("""aquí acá allí allá ahí afuera adentro arriba abajo dentro cerca lejos
        aquí_mismo en_todas_partes por_todas_partes"""),
    Tag.OFTEN: word_set("""a_veces a_menudo de_vez_en_cuando normalmente generalmente frecuentemente
        con_frecuencia muchas_veces algunas_veces por_lo_general usualmente habitualmente otra_vez
        de_nuevo nuevamente por_fin finalmente al_fin de_repente de_pronto alguna_vez"""),
    Tag.ALREADY: word_set("ya todavía aún siempre"),
    Tag.NEVER: word_set("nunca jamás tampoco nunca_más rara_vez raramente"),
    Tag.ALSO: word_set("también"),
    Tag.MANNER: word_set("""bien mal despacio deprisa rápido temprano tarde juntos juntas a_pie
        a_tiempo con_cuidado en_voz_alta en_voz_baja de_memoria a_propósito por_completo en_silencio
        con_fluidez por_primera_vez a_la_vez al_mismo_tiempo por_teléfono en_tren en_coche
        en_autobús en_avión en_bicicleta en_bici en_metro en_taxi por_casualidad por_error
        poco_a_poco de_vuelta por_sí_solo por_sí_mismo por_sí_misma"""),
    Tag.AMOUNT: word_set("muchísimo un_montón en_absoluto para_nada"),
    Tag.COMMENT: word_set("""quizá quizás tal_vez a_lo_mejor probablemente posiblemente seguramente
        realmente de_verdad definitivamente obviamente ciertamente simplemente
        sencillamente"""),
    Tag.LINK: word_set("""sin_embargo por_supuesto desafortunadamente afortunadamente por_desgracia
        por_suerte lamentablemente en_realidad de_hecho al_menos por_lo_menos de_todos_modos
        de_todas_formas de_todas_maneras en_general en_mi_opinión sinceramente francamente
        honestamente personalmente al_parecer aparentemente entonces además por_cierto sin_duda"""),
    Tag.FIXED: word_set("""sólo solo solamente apenas incluso ni_siquiera siquiera sí así justo
        prácticamente principalmente aproximadamente especialmente particularmente
        únicamente precisamente exactamente
        por_eso acaso recién de_acuerdo atrás adelante mejor peor a_punto"""),
}

_SLOTS = {
    Tag.TIME: dict.fromkeys(Slot, SAFE),
    Tag.PLACE: {Slot.FRONT: SAFE, Slot.AFTER_VERB: SAFE, Slot.BETWEEN: SAFE, Slot.END: SAFE},
    Tag.OFTEN: dict.fromkeys(Slot, SAFE),
    Tag.ALREADY: dict.fromkeys(Slot, SAFE) | {Slot.FRONT: POSSIBLE, Slot.BETWEEN: LIKELY},
    Tag.NEVER: {
        Slot.FRONT: POSSIBLE,
        Slot.BEFORE_VERB: SAFE,
        Slot.IN_VERB: SAFE,
        Slot.AFTER_VERB: SAFE,
        Slot.END: SAFE,
    },
    Tag.ALSO: {Slot.FRONT: LIKELY, Slot.BEFORE_VERB: SAFE, Slot.AFTER_VERB: SAFE, Slot.END: SAFE},
    Tag.MANNER: {Slot.AFTER_VERB: SAFE, Slot.BETWEEN: SAFE, Slot.END: SAFE},
    Tag.AMOUNT: {Slot.AFTER_VERB: SAFE, Slot.END: LIKELY},
    Tag.COMMENT: {
        Slot.FRONT: SAFE,
        Slot.BEFORE_VERB: SAFE,
        Slot.AFTER_VERB: LIKELY,
        Slot.END: LIKELY,
    },
    Tag.LINK: {Slot.FRONT: SAFE, Slot.BEFORE_VERB: SAFE, Slot.AFTER_VERB: SAFE, Slot.END: SAFE},
}

_VERBS = Verbs(
    perfect=word_set("haber"),
    modal=word_set("""poder deber querer ir tener haber estar soler seguir empezar comenzar acabar
        volver necesitar gustar encantar preferir saber pensar intentar tratar continuar venir
        salir"""),
    copula=word_set("ser estar parecer resultar"),
    locating=word_set("""estar ser vivir ir venir llegar entrar salir volver regresar poner meter
        dejar colocar guardar quedar sentar subir bajar caer llevar traer mudar viajar pasar pensar
        creer confiar convertir tirar colgar nacer permanecer alojar esconder acostar mirar
        participar asistir"""),
    giving=word_set("""dar regalar enviar mandar prestar vender comprar decir contar explicar
        enseñar mostrar pedir preguntar escribir devolver entregar ofrecer traer llevar leer
        hacer pagar deber presentar servir pasar dejar prometer recomendar robar"""),
    timing=word_set("""pasar odiar gustar encantar recordar olvidar perder disfrutar preferir amar
        durar tardar"""),
    leaving=word_set("dejar mantener tener llevar encontrar"),
)

_CALENDAR = word_set(
    "lunes martes miércoles jueves viernes sábado domingo fin_de_semana fines_de_semana"
)
_DAY_PARTS = word_set("mañana tarde noche madrugada mediodía medianoche")
_NOUNS = Nouns(
    time=_CALENDAR
    | _DAY_PARTS
    | word_set("""día semana mes año hora minuto segundo momento rato tiempo siglo vez veces verano
        invierno primavera otoño enero febrero marzo abril mayo junio julio agosto septiembre
        octubre noviembre diciembre navidad vacaciones época futuro pasado amanecer anochecer
        atardecer infancia juventud cumpleaños en_punto y_media y_cuarto menos_cuarto a.m. p.m."""),
    day_part=_DAY_PARTS,
    calendar=_CALENDAR,
    dating=word_set("""este esta estos estas ese esa aquel aquella cada todo toda todos todas
        próximo próxima pasado pasada que_viene siguiente otro anterior veces vez entero
        entera"""),
    place=word_set("""casa escuela colegio instituto universidad clase aula oficina trabajo ciudad
        pueblo país mundo campo calle plaza parque jardín patio playa montaña bosque río lago mar
        isla cocina habitación cuarto dormitorio salón sala baño garaje piso apartamento edificio
        tienda supermercado mercado restaurante bar cafetería hotel hospital banco biblioteca museo
        cine teatro iglesia estación aeropuerto piscina gimnasio zoo fiesta reunión concierto centro
        barrio zona región lugar sitio cama mesa sofá silla pared suelo cielo puerta ventana esquina
        nevera armario caja bolsillo bolso mochila pizarra árbol camino carretera tren autobús coche
        avión televisión radio periódico internet extranjero norte sur boston australia japón españa
        francia alemania italia inglaterra china méxico canadá europa américa áfrica asia londres
        parís madrid barcelona tokio roma berlín chicago nueva estados brasil argentina"""),
    person=word_set("""padre madre papá mamá hijo hija hermano hermana abuelo abuela tío tía primo
        prima marido esposo esposa mujer hombre niño niña chico chica amigo amiga novio novia
        profesor profesora maestro maestra alumno estudiante médico doctor jefe vecino vecina señor
        señora señorita familia gente policía bebé compañero cariño camarero perro gato"""),
)


def _both_genders(adjectives: str) -> frozenset[str]:
    masculine = word_set(adjectives)
    return masculine | {word[:-1] + "a" for word in masculine if word.endswith("o")}


def _clash(left: str, right: str) -> bool:
    """Y becomes e before an i, o becomes u before an o, and "el" fuses with a and de."""
    if left in ("y", "e"):
        return (left == "e") != (right.startswith(("i", "hi", "í")) and not right.startswith("hie"))
    if left in ("o", "u"):
        return (left == "u") != right.startswith(("o", "ho"))
    return left in ("a", "de") and right == "el"


SPANISH = Lexicon(
    code="es",
    closed=_CLOSED,
    definite=_DEFINITE,
    verbs=_VERBS,
    nouns=_NOUNS,
    prepositions=_PREPOSITIONS,
    either_side=_both_genders("""bonito hermoso precioso bello lindo maravilloso excelente magnífico
        estupendo fantástico terrible horrible enorme increíble delicioso extraño pequeño
        agradable breve grave famoso detallado exitoso espléndido extraordinario impresionante
        asombroso sorprendente inolvidable espantoso tremendo inmenso gigantesco diminuto lujoso
        elegante encantador encantadora misterioso emocionante apasionante fascinante exquisito
        sabroso intenso leve estrecho amplio aburrido divertido desagradable peligroso trágico
        inesperado repentino ridículo absurdo estúpido brillante poderoso prestigioso"""),
    also_after=_both_genders("nuevo fuerte interesante importante profundo largo ligero valioso"),
    before_only=_both_genders("""gran grande buen bueno mal malo viejo pobre antiguo único
        mismo propio cierto simple último primer primero medio puro solo alto joven verdadero
        triste"""),
    scoped=word_set("""siempre también realmente de_verdad a_menudo a_veces muchas_veces otra_vez
        con_frecuencia frecuentemente simplemente de_nuevo"""),
    light=word_set("ahora ahora_mismo algún_día"),
    late=word_set("""para hasta para_siempre de_inmediato inmediatamente cuanto_antes
        lo_antes_posible antes primero enseguida en_seguida de_noche de_día pronto"""),
    slots=_SLOTS,
    pieces=lambda tile: [tile],
    clash=_clash,
)
