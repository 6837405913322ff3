"""Each case is a sentence, and after `+` an order that wins or after `-` one that must not."""

GERMAN = """
Ich gehe heute ins Kino. + heute gehe ich ins Kino - heute ich gehe ins Kino
Am Montag besuche ich meine Oma. + ich besuche am Montag meine Oma + ich besuche meine Oma am Montag
Ich stehe morgen um sieben Uhr auf. + morgen um sieben Uhr stehe ich auf
Ich gebe dem Kind den Ball. + ich gebe den Ball dem Kind + dem Kind gebe ich den Ball
Ich gebe es ihm heute. + heute gebe ich es ihm - ich gebe ihm es heute - es gebe ich ihm heute
Hat Tom dich gesehen? + hat dich Tom gesehen - Tom hat dich gesehen
Die Katze jagt die Maus. - die Maus jagt die Katze
Der Text enthält einige Fehler. + einige Fehler enthält der Text
Das Mädchen sieht die Frau. - die Frau sieht das Mädchen
Der Hund beißt den Mann. + den Mann beißt der Hund
Tom liebt sie heute. + heute liebt Tom sie - heute liebt sie Tom - sie liebt Tom heute
Ich freue mich auf dich. + auf dich freue ich mich - mich freue ich auf dich
Ich gehe nicht oft ins Kino. - oft gehe ich nicht ins Kino - ich gehe oft nicht ins Kino
Es kommen heute viele Gäste. - heute kommen es viele Gäste
Es gibt hier einen Park. + hier gibt es einen Park
Im Mai gibt es viele Touristen. + es gibt im Mai viele Touristen - im Mai gibt viele Touristen es
Ich mag das Bild an der Wand. - an der Wand mag ich das Bild
Ich trinke Kaffee mit Milch. - ich trinke mit Milch Kaffee
Kaninchen haben lange Ohren. - lange haben Kaninchen Ohren - Ohren haben Kaninchen lange
Ich sehe den Hund ihres Nachbarn. - den Hund sehe ich ihres Nachbarn
Das ist der Chef der Vereinigten Staaten. - Staaten ist das der Chef der Vereinigten
Ich schreibe an meinen in Bonn wohnenden Sohn. - in Bonn schreibe ich an meinen wohnenden Sohn
Der Sturm bringt Regen mit sich. - mit sich bringt der Sturm Regen
Es vergingen drei Wochen. - drei Wochen vergingen es
Ich habe heute viel zu tun. + heute habe ich viel zu tun
Nie sah ich einen Wal. + ich sah nie einen Wal
Nach dem Sport dusche ich immer. + ich dusche immer nach dem Sport
Uns fehlt das Olivenöl. + das Olivenöl fehlt uns - Olivenöl fehlt uns das
Ich will nicht über Politik reden. + ich will über Politik nicht reden
Ich habe keine Einwände gegen den Plan. + ich habe gegen den Plan keine Einwände
Ich lerne, aber ich bin müde. + ich lerne ich bin aber müde
Ich koche mit Tom zusammen. + ich koche zusammen mit Tom
Ich finde den Schlüssel im Flur. + im Flur finde ich den Schlüssel
Er ist stolz auf dich. + er ist auf dich stolz
Ich bleibe hier, weil es regnet. + weil es regnet bleibe ich hier - weil es regnet ich bleibe hier
Wenn es regnet, lese ich. + ich lese wenn es regnet - lese ich wenn es regnet
Er ist älter, als ich dachte. - als ich dachte ist er älter
Ich weiß, dass er das Buch heute liest. + ich weiß dass er heute das Buch liest
Ich sehe heute den Mann, der singt. - ich sehe den Mann heute der singt
Mach bitte das Fenster zu! + bitte mach das Fenster zu + mach das Fenster bitte zu
Möchtest du Reis oder Nudeln? + möchtest du Nudeln oder Reis
Er stand auf und ging. - er ging und stand auf
Was ist das für ein Tier? + was für ein Tier ist das
Das ist ein so schöner Tag. + das ist so ein schöner Tag
Ich kaufe heute Brot, Milch und Käse. + heute kaufe ich Käse Brot und Milch
Ich kaufe im Laden Brot, Milch und Käse. - Brot kaufe ich im Laden Milch und Käse
Ich nehme Tee, Tom und Maria nehmen Saft. - ich nehme Tom Tee und Maria nehmen Saft
Es ist klein, hell und warm. + es ist hell klein und warm
Er schläft immer noch. + er schläft noch immer
Wir warten schon seit Mai darauf. + wir warten seit Mai schon darauf
Ich esse lieber Reis als Nudeln. + ich esse Reis lieber als Nudeln
Es passt, aber es ist leider teuer. + es passt leider ist es aber teuer
Räum bitte endlich dein Zimmer auf! + räum bitte dein Zimmer endlich auf
Wir gehen, wenn das Wetter morgen gut ist. + wir gehen wenn morgen das Wetter gut ist
Ich glaube, Tom gefällt das. + ich glaube das gefällt Tom
So einen Fehler mache ich nicht. + ich mache so einen Fehler nicht
Mein Auto steht dort drüben. + dort drüben steht mein Auto - dort steht mein Auto drüben
Bitte gib ihm meine Nummer. - bitte gib meine Nummer ihm
Er ist es, der mir das Rad gab. - er ist es der das Rad mir gab
Für dich bin ich zu nichts gut. - ich bin gut für dich zu nichts
Sie war völlig außer Atem. - sie war außer Atem völlig
Der Zug ist schrecklich langsam. - der Zug ist langsam schrecklich
Er braucht nicht lange im Bad. - er braucht nicht im Bad lange
Wir haben noch keinen Namen für ihn gewählt. - wir haben noch für ihn keinen Namen gewählt
Es ist schon eine Woche vergangen. - eine Woche ist es schon vergangen
Wenn du willst, dann komme ich. - wenn du willst ich komme dann
Das Spiel ging um acht zu Ende. - um acht ging zu Ende das Spiel
Sie hat jetzt Urlaub. + jetzt hat sie Urlaub - jetzt Urlaub hat sie
Du sollst uns für eine Minute allein lassen. - du sollst uns allein für eine Minute lassen
Er isst zwei Äpfel am Tag. - zwei Äpfel isst er am Tag
Wir essen mittags oft warm. + wir essen oft mittags warm
Ich muss noch schnell zur Bank gehen. + ich muss schnell noch zur Bank gehen
Wenn du es weißt, sag es mir bitte. - es sag mir bitte wenn du es weißt
Es gibt fast keine Bücher. - fast gibt es keine Bücher
Dafür sind Freunde doch da. - da sind Freunde doch dafür
Ich habe Tom sehr gern. - ich habe sehr gern Tom
Ich weiß, dass es Tom hier gefällt. - ich weiß dass Tom es hier gefällt
Wenn es regnet, hole die Wäsche herein! - die Wäsche hole herein wenn es regnet
Wir kamen einen Tag früher an. + einen Tag früher kamen wir an - früher kamen wir einen Tag an
Sie weckt das im Bett liegende Kind. - im Bett weckt sie das liegende Kind
Hast du Lust, heute ins Kino zu gehen? + hast du heute Lust ins Kino zu gehen
Wir wollen günstig frisches Obst kaufen. + wir wollen frisches Obst günstig kaufen
Ich habe im Garten zwei alte Bäume. + im Garten habe ich zwei alte Bäume
Wäre mir der Weg bekannt, so käme ich. + wäre der Weg mir bekannt so käme ich
Er spricht besser Deutsch, als er denkt. - als er denkt spricht er besser Deutsch
Ich habe seit Mai keinen Fisch mehr gegessen. - ich habe keinen Fisch mehr seit Mai gegessen
Er wartet schon seit eh und je. - er wartet seit schon eh und je
Das Reh rannte davon. - davon rannte das Reh
"""

ENGLISH = """
We went to the cinema yesterday. + yesterday we went to the cinema - we yesterday went to the cinema
On Mondays I play tennis. + I play tennis on Mondays
I swim almost every day. + almost every day I swim - every day I swim almost
My birthday is in May. - in May my birthday is
I enjoyed last night. - last night I enjoyed
I asked him to come tomorrow. - tomorrow I asked him to come
I hope you feel better soon. - soon I hope you feel better
I sometimes eat fish. + sometimes I eat fish + I eat fish sometimes - I eat sometimes fish
He quickly closed the door. + he closed the door quickly - he closed quickly the door
I don't really like it. - I really don't like it
Please turn off the light. + please turn the light off + turn the light off please
Turn it off now. - turn off it now
He ran up the hill. - he ran the hill up
Could you open the door, please? + could you please open the door
I am not ready yet. + I am not yet ready
Time stood still. - time still stood
He would never have left. + he would have never left
I only have two cats. + I have only two cats
If it rains, we will stay. + we will stay if it rains
I don't know if it rains. - if it rains I don't know
He talks as if he knew everything. - if he knew everything he talks as
Do you like tea or coffee? + do you like coffee or tea
Tom and his dog are here. - his dog and Tom are here
Paris is the capital of France. + the capital of France is Paris
The dog chased the cat. - the cat chased the dog
There is a cat under the table. + under the table there is a cat
Which city do you live in? + in which city do you live
"""
