# Pairs of shapes beyond the circle and the edge. Model-written, and not reviewed by native speakers.

## The picker, the handles and the command line

more-shapes = Fler figurer
class-4 = För dem som vill mer: fler figurer
probe-point-point = Två punkter
probe-point-circle = Punkt och cirkel
probe-point-segment = Punkt och sträcka
probe-point-rect = Punkt och rektangel
probe-point-polygon = Punkt och polygon
probe-circle-circle = Två cirklar
probe-circle-segment = Cirkel och lutande sträcka
probe-circle-rect = Cirkel och närmaste punkt
probe-circle-polygon = Cirkel och polygon
probe-segment-segment = Två sträckor
probe-segment-rect = Sträcka och rektangel
probe-segment-polygon = Sträcka och polygon
probe-rect-rect = Två rektanglar
probe-rect-polygon = Rektangel och polygon
probe-polygon-polygon = Två polygoner
probe-moving-circle-segment = Snabb boll och sträcka
probe-moving-circle-rect = Snabb boll och rektangel
probe-moving-circle-circle = Snabb boll och cirkel
probe-moving-rect-circle = Snabb låda och cirkel
probe-moving-rect-segment = Snabb låda och sträcka
probe-moving-rect-rect = Snabb låda och rektangel
handle-first-shape = Första figuren
handle-second-shape = Andra figuren
handle-first-corner = Hörn eller ände på första figuren
handle-second-corner = Hörn eller ände på andra figuren
handle-second-radius = Andra figurens radie
handle-move = Förflyttningens slut
cli-segment = En sträcka: dess två ändpunkter
cli-point = En punkt
cli-polygon = En konvex polygon: hörnen i ordning
cli-move = Hur långt den första formen flyttas
cli-mover = Vilken av cirkeln och rektangeln som flyttas [standard: circle]
cli-method = För en cirkel: ”nearest” mot en rektangel, ”turn” mot en sträcka
error-two-shapes = Ange exakt två figurer, var och en point, circle, segment, rect eller polygon.
error-odd-coordinates = Varje hörn behöver två tal, x och y.
error-corner-count = En polygon har minst 3 hörn, och gränsen är { $most }.
error-not-convex = Polygonen är inte konvex vid hörn { $corner }, där x = { $x } och y = { $y }.
error-cannot-move = En förflyttning kräver en cirkel eller rektangel, mot en cirkel, sträcka eller rektangel.
error-one-method = De här figurerna har bara en metod, så utelämna ”method”.

## Any pair

pair-miss = De har ingen gemensam punkt.
pair-touch = De möts precis. Att nudda är en träff.
pair-overlap = Den ena når in i den andra.

## Points and circles

distance-too-far = Avståndet är större än räckvidden.
distance-legs-title = Hur långt i sidled och i höjdled?
distance-legs = Sträckan från { $from } till { $to } är hypotenusa i en rätvinklig triangel med kateter längs axlarna.
distance-square-title = Pythagoras ger avståndet
distance-square = Behåll kvadraten. Kvadrater jämförs som längderna, och ingen rot behövs.
distance-points-title = Är avståndet noll?
distance-points = Punkter saknar storlek, så de möts bara om de ligger på samma plats.
distance-radius-title = Inom radien?
distance-radius = Cirkeln är alla punkter som ligger högst $r$ från medelpunkten.
distance-radii-title = Räcker radierna över avståndet?
distance-radii = Varje cirkel täcker en radie av vägen mellan medelpunkterna. De möts om inget blir över.

## The nearest point

nearest-too-far = Även närmaste punkten är utom räckhåll.
nearest-clamp-title = Hitta närmaste punkten, $N$
nearest-clamp = Funktionen clamp flyttar ett tal in i ett intervall, så lite som möjligt.
nearest-agree-title = Kontrollera med kanterna
nearest-agree = Med närmaste punkten: **{ $nearest }**. Med kanterna: **{ $edges }**. Båda frågar om medelpunkten ligger i samma rundade rektangel, så de ger alltid samma svar.

## Shadows

shadows-apart = Skuggorna har ett glapp, så en linje får plats emellan.
shadows-miss = Ena skuggan slutar innan den andra börjar. Ett enda glapp betyder ingen kontakt.
shadows-touch = Ena skuggan slutar precis där den andra börjar, så figurerna kan högst nudda.
shadows-overlap = Varje skugga börjar innan den andra slutar, så här finns inget glapp.
intervals-axis-title = Möts skuggorna på { $axis }-axeln?
intervals-both-title = På båda axlarna?
intervals-miss = En gemensam punkt kräver både ett gemensamt $x$ och ett gemensamt $y$. Det ena räcker inte.
intervals-touch = De möts på båda, men på den ena bara i en ände: de gemensamma punkterna ligger på randen.
intervals-colliderect = I PyGame räknar colliderect inte en sådan nuddning som träff, vilket bara är en konvention.
intervals-overlap = Varje gemensamt $x$ med varje gemensamt $y$ är en punkt i båda figurerna.
intervals-flat = De möts på båda, men ingen av figurerna har något inre, så de bara nuddar.
axes-none-separates = Ingen axel har ett glapp, så ingen linje får plats emellan.
axes-side-title = Möts skuggorna för { $name }?
axes-side = Axeln är vinkelrät mot { $name }. { $outcome }
axes-corner-title = Möts skuggorna längs { $name }?
axes-corner = Axeln följer { $name }, till närmaste hörn. { $outcome }
axes-plane-title = Möts skuggorna på { $name }-axeln?
axes-plane = Polygonen saknar area, så även { $name }-axeln prövas. { $outcome }

## Sides of a line

sides-apart = En linje skiljer dem åt.
sides-cross = Sträckorna korsar varandra.
sides-share-stretch = De ligger på samma linje och delar en bit av den.
sides-on-title = På linjen { $line }?
sides-on-miss = Tecknet på $s$ anger sida om linjen. Bara på linjen är det noll.
sides-on-touch = $s$ är noll, så punkten ligger på linjen. Skuggorna visar om den ligger mellan ändarna.
sides-reach-title = Nås linjen { $line }?
sides-reach-miss = Alla $s$ har samma tecken, så den andra figuren ligger helt på ena sidan.
sides-reach-touch = Där $s$ är noll ligger den andra figuren på linjen. Den korsar den inte.
sides-reach-overlap = Tecknet på $s$ anger sidan. Båda tecknen finns, så den andra figuren korsar linjen.
sides-inner-title = På insidan av { $line }?
sides-inner-miss = $s$ är negativt, så punkten ligger på utsidan. En sådan sida betyder ingen kontakt.
sides-inner-touch = $s$ är noll: punkten ligger på sidans linje, och det räknas.
sides-inner-overlap = $s$ är positivt, så punkten ligger på samma sida som polygonen.

## The turn

turn-clears-end = Nära linjen, men når inte ändarna.
turn-title = Vrid kring $A$ tills $AB$ står lodrätt
turn = Vridningen bevarar alla avstånd. Medelpunkten hamnar $[across u]$ till höger om $A$ och $[circle v]$ nedanför.
turn-back-title = Vrid tillbaka
turn-back = Talen gäller också där sträckan faktiskt ligger: $[across u]$ mäts tvärs över sträckan och $[circle v]$ längs den.

## A move

sweep-clear = Banan håller sig utanför träffområdet.
sweep-grazes = Banan når precis träffområdet. Att nudda är en träff.
sweep-tunnels = En träff mellan två bildrutor. Ingen av dem visar den.
sweep-hits = En del av banan ligger i träffområdet.
sweep-before-title = Träff i bildruta 0?
sweep-after-title = Träff i bildruta 1?
sweep-frame-hit = Medelpunktens avstånd till hindret är högst $r$, så ett test av bildrutan hittar träffen.
sweep-frame-miss = Medelpunktens avstånd till hindret är större än $r$, så ett test av bildrutan hittar inget.
sweep-path-title = Når banan träffområdet?
sweep-path-hit = Medelpunkten passerar varje punkt från $O$ till $O′$. Som närmast är den högst $r$ från hindret.
sweep-path-miss = Medelpunkten passerar varje punkt från $O$ till $O′$. Även som närmast är den mer än $r$ från hindret.
sweep-contact-title = Första kontakten
sweep-contact = Banan når träffområdet i $[bound T]$, efter andelen $[bound t]$ av förflyttningen.
sweep-contact-between = Banan når träffområdet i $[bound T]$, mellan bildruta 0 och 1. Testas bara bildrutorna slinker bollen igenom.
sweep-contact-at-start = De har kontakt redan före förflyttningen.
sweep-contact-none = Banan når aldrig träffområdet, så det blir ingen kontakt.
sweep-no-contact = finns inte

sweep-frame-gap-hit = Det finns inget glapp $[across g]$ mellan dem, så ett test av bildrutan hittar träffen.
sweep-frame-gap-miss = Det finns ett glapp $[across g]$ mellan dem, så ett test av bildrutan hittar inget.
sweep-path-gap-hit = Formen passerar varje plats på vägen. Som närmast är glappet $[across g]$ borta.
sweep-path-gap-miss = Formen passerar varje plats på vägen. Även som närmast finns ett glapp $[across g]$.
bounce-normal-title = Normalen
bounce-reflect-title = Vart nu?
bounce-at-side = De möts i $K$, på en sida. Normalen $[across n]$ har längden 1 och står vinkelrätt mot sidan.
bounce-at-corner = De möts i hörnet $K$. Normalen $[across n]$ har längden 1 och står där vinkelrätt mot formen som rör sig.
bounce-at-rim = De möts i $K$, på randen. Normalen $[across n]$ har längden 1 och pekar bort från medelpunkten.
bounce-mirrors = Delen av $v$ längs $[across n]$ vänds, och delen längs ytan behålls.
bounce-flips-x = Normalen är vågrät, så bara $v_x$ vänds, som vid en racket i Pong.
bounce-flips-y = Normalen är lodrät, så bara $v_y$ vänds, som vid en vägg i Pong.
bounce-grazes = Ingen del av $v$ går längs $[across n]$, så den stryker förbi oförändrad.
bounce-at-start = Utan en första kontakt på vägen finns ingen plats att studsa på.
