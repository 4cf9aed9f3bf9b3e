# The mistakes that are written in Python, and faults of a path.

rule-centre-only = Bara mitten
rule-centre-only-about = Testar bara medelpunkten.
rule-centre-only-cause = Testet frågar om medelpunkten är inuti den andra formen. Men randen kommer fram först, en hel radie före medelpunkten.
rule-centre-only-cure = Hitta den punkt i rektangeln som är närmast medelpunkten, och fråga om den ligger inom $r$.
rule-centre-only-behaves = Den beter sig som om bara formens mitt kunde träffa något.
rule-centre-only-hint = Vilken del av formen kommer fram först?
symptom-centre-only = Fågeln är halvvägs inne i röret innan den dör.

rule-corners-only = Bara hörnen
rule-corners-only-about = Testar bara hörnen.
rule-corners-only-cause = Testet frågar om ett hörn är inuti den andra formen. Men två former kan mötas längs en sida, med alla hörn utanför.
rule-corners-only-cure = Testa rektangelns närmaste punkt, som kan ligga mellan två hörn.
rule-corners-only-behaves = Den beter sig som om bara hörn kunde träffas.
rule-corners-only-hint = Kan två former överlappa fast alla hörn är utanför?
symptom-corners-only = Fågeln flyger genom röret, om den inte möter ett hörn.

rule-front-only = Bara framsidan
rule-front-only-about = Testar bara framsidan.
rule-front-only-cause = Testet frågar bara om den främsta punkten, vid $c_x + r$. Ovansidan, undersidan och baksidan kan möta ett rör medan den punkten går fri.
rule-front-only-cure = Hitta den punkt i rektangeln som är närmast medelpunkten, och fråga om den ligger inom $r$.
rule-front-only-behaves = Den beter sig som om bara formens framsida, till höger, kunde träffa något.
rule-front-only-hint = Vad händer om formen träffas ovanifrån, eller bakifrån?
symptom-front-only = Fågelns näbb träffar rören, men inte ryggen eller stjärten.

rule-diameter-for-radius = Diameter för radie
rule-diameter-for-radius-about = Når dubbelt så långt som den borde.
rule-diameter-for-radius-cause = Testet använder cirkelns hela bredd som räckvidd. Från medelpunkten till randen är det bara hälften, så cirkeln verkar dubbelt så stor som den ser ut.
rule-diameter-for-radius-cure = Jämför avståndet med radien $r$, som är halva bredden.
rule-diameter-for-radius-behaves = Den beter sig som om en cirkel vore dubbelt så stor som den är.
rule-diameter-for-radius-hint = Hur långt är det från medelpunkten till randen?
symptom-diameter-for-radius = Fågeln dör en bit från röret, på alla sidor.

rule-corner-for-centre = Hörn för mitt
rule-corner-for-centre-about = Tar rektangelns hörn för dess mitt.
rule-corner-for-centre-cause = En rektangel anges med sitt övre vänstra hörn, men testet mäter från den punkten som om den vore mitten. Det testar alltså en rektangel som ligger en halv bredd åt vänster och en halv höjd uppåt.
rule-corner-for-centre-cure = Lägg halva bredden och halva höjden till hörnet, och mät därifrån.
rule-corner-for-centre-behaves = Den beter sig som om en rektangels x och y vore dess mitt.
rule-corner-for-centre-hint = Vilken punkt i en rektangel anger dess x och y?
symptom-corner-for-centre = Fågeln träffar rör där de inte är ritade.

rule-distance-against-square = Avstånd mot kvadrat
rule-distance-against-square-about = Jämför ett avstånd med radien i kvadrat.
rule-distance-against-square-cause = Testet drar roten för att få avståndet och jämför det sedan med $r²$. En cirkel med radien 10 når då 100.
rule-distance-against-square-cure = Jämför avståndet med $r$, eller dess kvadrat med $r²$.
rule-distance-against-square-behaves = Den beter sig som om avståndet jämfördes med radien i kvadrat.
rule-distance-against-square-hint = Är båda sidor i din jämförelse längder, eller är den ena en kvadrat?
symptom-distance-against-square = Fågeln dör medan röret ännu är långt borta.

rule-whole-line = Hela linjen
rule-whole-line-about = Testar linjen som kanten ligger på.
rule-whole-line-cause = Testet frågar bara hur långt medelpunkten är från kantens linje. Linjen fortsätter i all oändlighet, men kanten slutar vid sina ändar.
rule-whole-line-cure = Mät till den närmaste punkten mellan kantens ändar.
rule-whole-line-behaves = Den beter sig som om en kant aldrig tog slut.
rule-whole-line-hint = Vad ska hända bortom kantens ände?
symptom-whole-line = Fågeln träffar en osynlig vägg i öppningen.

rule-whole-numbers = Heltal
rule-whole-numbers-about = Kapar läget till heltal.
rule-whole-numbers-cause = Läget tappar sina decimaler i varje bildruta, som i en Rect i PyGame. Med farten 2,5 går bollen då 2 åt höger, men 3 åt vänster.
rule-whole-numbers-cure = Behåll läget med decimaler, och avrunda bara när du ritar.
rule-whole-numbers-behaves = Den beter sig som om läget avrundades till heltal i varje bildruta.
rule-whole-numbers-hint = Vart tar halvan vägen när bollen flyttas 2,5?
symptom-whole-numbers = Bollen är snabbare åt ena hållet än åt det andra.

rule-no-far-side = Ingen baksida
rule-no-far-side-about = Racketen når ända till målet.
rule-no-far-side-cause = Testet frågar om bollen är förbi racketens framsida, men aldrig om den också är förbi baksidan. Allt utrymme bakom racketen räknas därför som racket.
rule-no-far-side-cure = Fråga om bollen är mellan racketens två sidor.
rule-no-far-side-behaves = Den beter sig som om racketen nådde ända bak till målet.
rule-no-far-side-hint = Vad säger ditt test om en boll som redan är bakom racketen?
symptom-no-far-side = Jag missade bollen, men den studsade tillbaka bakom racketen.

rule-always-flip-y = Vänd alltid y
rule-always-flip-y-about = Vänder den lodräta delen vid varje studs.
rule-always-flip-y-cause = En racket behandlas som en vägg och vänder riktningens lodräta del. Det är den vågräta delen som leder in mot framsidan, så bollen fortsätter igenom.
rule-always-flip-y-cure = Vänd den vågräta delen vid racketens framsida.
rule-always-flip-y-behaves = Den beter sig som om varje studs vände dy, även vid racketens framsida.
rule-always-flip-y-hint = Vilken av dx och dy för bollen in i racketen?
symptom-always-flip-y = Bollen slingrar sig i sidled genom racketen.

rule-sticks-in-wall = Vänd vid väggen
rule-sticks-in-wall-about = Vänder så länge bollen är vid en vägg.
rule-sticks-in-wall-cause = Bollen vänder varje gång den är vid en vägg, även om den redan är på väg bort. Är den kvar vid nästa test vänder den in igen, och kommer aldrig loss.
rule-sticks-in-wall-cure = Vänd bara när bollen är på väg in mot väggen.
rule-sticks-in-wall-behaves = Den beter sig som om bollen vände varje gång den är vid en vägg, även på väg ut.
rule-sticks-in-wall-hint = Vad händer om bollen är kvar vid väggen när den har vänt?
symptom-sticks-in-wall = Bollen klibbar fast vid väggen och glider längs den.

rule-textbook-behaves = Den beter sig som om bollen bara studsade när den hamnar exakt på en yta.
rule-textbook-hint = Vad händer om bollen är 1 från ytan och flyttas 3?
rule-flip-on-overlap-behaves = Den beter sig som om bollen vände i varje bildruta där den är inuti en racket.
rule-flip-on-overlap-hint = Vad händer om bollen är kvar i racketen när den har vänt?
rule-flip-both-behaves = Den beter sig som om en studs vände både dx och dy.
rule-flip-both-hint = Vilken av dx och dy för bollen in mot ytan, och vilken för den längs med?

path-passed-through-paddle = Bollen gick rakt igenom racketen.
path-stuck-paddle = Bollen fastnade i racketen.
path-stuck-wall = Bollen fastnade vid väggen.
path-ignored-overlap-paddle = Bollen sjönk in i racketen utan att studsa.
path-ignored-overlap-wall = Bollen sjönk in i väggen.
path-wrong-bounce-paddle = Bollen studsade åt fel håll vid racketen.
path-wrong-bounce-wall = Bollen studsade åt fel håll vid väggen.
path-turned-in-the-open = Bollen vände fast det inte fanns något att träffa.
path-drifted = Bollen flyttades inte med dx och dy, fast inget var i vägen.

case-walls = Väggar
case-faces = Framsidor
case-tips = Spetsar
case-paddle-ends = Ändar
case-paddle-corners = Hörn
case-missed-balls = Missar
case-fractional-speeds = Decimaler
case-high-speeds = Snabbt
case-moving-paddle = Rörlig racket

case-walls-wrong = Fel vid väggarna
case-faces-wrong = Fel vid racketens framsida
case-tips-wrong = Fel vid racketens spetsar
case-paddle-ends-wrong = Fel vid racketens ändar
case-paddle-corners-wrong = Fel vid hörnen
case-missed-balls-wrong = Fel när racketen missar
case-fractional-speeds-wrong = Fel vid farter med decimaler
case-high-speeds-wrong = Fel vid hög fart
case-moving-paddle-wrong = Fel när racketen rör sig

case-walls-hint = Var är bollens hörn när den möter den övre väggen, och var när den möter den nedre?
case-faces-hint = Vilken sida av bollen möter den här racketen, och vilken av dina rader testar det?
case-tips-hint = Kan bollen möta racketen när bara lite av den är i höjd med racketen?
case-paddle-ends-hint = Vad gör din kod med en boll som kommer mot racketen ovanifrån eller underifrån?
case-paddle-corners-hint = Vad händer om bollen möter två sidor i samma bildruta?
case-missed-balls-hint = Vilket av dina villkor borde vara falskt när bollen går förbi racketen?
case-fractional-speeds-hint = Vilken av dina rader tar läget eller farten för ett heltal?
case-high-speeds-hint = Vad händer om ett steg är längre än racketen och bollen är breda?
case-moving-paddle-hint = Vad händer om bollen redan är inuti racketen när bildrutan börjar?
case-open-court-wrong = Fel på öppen plan
case-open-court-hint = Var ska bollen vara efter en bildruta där den inte möter något?

rally-no-ball = Banan går inte att följa
rally-no-court = Med de storlekar som den är skriven för ryms inte en boll och två racketar.
