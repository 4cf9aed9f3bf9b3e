# Swedish. Model-written, and not reviewed by native speakers.
# Formulas stand between dollar signs, and strong words between double stars;
# src/figure/notation.rs has the whole notation.
# A language that writes 64,4 adds the message: uses-decimal-comma = yes
# If it also writes a thousand as 1.000, it adds: uses-thousands-point = yes

language-name = Svenska
uses-decimal-comma = yes

## Verdicts and answers

verdict-miss = Ingen kontakt
verdict-touch = Nuddar
verdict-overlap = Överlappning
yes = ja
no = nej
answer-yes = Ja
answer-no = Nej
# Between a formula in letters and the same formula in this scene's numbers.
here = här
answers-covered = Vad tror du?

## Circle and edge

edge-too-far = För långt från kantens linje.
edge-clears-end = Nära linjen, men når inte { $end }.
edge-touches-end = Cirkeln når precis { $end }. Att nudda är en träff.
edge-touches-side = Randen når precis kanten. Att nudda är en träff.
edge-overlaps = Kanten skär in i cirkeln.
edge-nan = Roten är NaN, och det tolkas som ingen kontakt.

edge-strip-title = Nära nog till linjen?
edge-strip-inside = Medelpunkten ligger i remsan, så cirkeln når kantens linje. Den kan ändå missa kanten.
edge-strip-outside = Medelpunkten ligger utanför remsan: linjen är längre bort än radien når.
edge-slide-title = Skjut cirkeln tills den bara nuddar { $end }
edge-slide = Behåll { $kept } och skjut cirkeln. Medelpunkten stannar i { $centre }, på avståndet $d$ bortom { $end }.
edge-slide-already = Cirkeln är redan där: medelpunkten ligger på avståndet $d$ bortom { $end }.
edge-slide-never = Hur långt cirkeln än skjuts når den inte linjen, så den nuddar aldrig { $end }.
edge-root-title = Pythagoras i triangeln { $triangle }
edge-root = Vinkeln vid $M$ är rät och { $end } ligger på cirkeln kring { $centre }, så hypotenusan är $r$.
edge-root-flat-across = Triangeln är platt: hela radien går åt till att nå linjen, och inget blir över till $d$.
edge-root-flat-along = Triangeln är platt: medelpunkten ligger på linjen, så hela radien går till $d$.
edge-root-negative = En katet kan inte vara längre än hypotenusan. Talet under rottecknet är negativt.
edge-no-root-title = Ingen triangel för Pythagoras sats
edge-root-question = Vad säger Pythagoras om $d$?
edge-out-of-reach = utom räckhåll
edge-no-limits = gränser saknas
edge-no-d = ingen triangel, inget $d$
edge-other-end-title = Likadant bortom { $end }
edge-other-end = Skjuts cirkeln åt andra hållet nuddar den bara { $end }. Den triangeln har samma sidor, alltså samma $d$.
edge-other-end-never = { $end } ligger på samma linje och är också utom räckhåll.
edge-limits-title = Är medelpunkten mellan gränserna?
edge-limits-between = Den ligger strikt mellan dem, så en del av kanten är inuti cirkeln.
edge-limits-on = Den ligger exakt på en gräns: en gemensam punkt.
edge-limits-grazing = Ja, och $d = 0$, så randen möter kanten i en enda punkt.
edge-limits-outside = Den ligger bortom en gräns, så cirkeln når linjen men inte kanten.
edge-limits-none = Utan $d$ finns inga gränser. Ingen medelpunkt så här långt från linjen ger en träff.

## The fold

fold-title = Vik längs $y = x$
fold = Vikningen byter plats på $x$ och $y$ och bevarar alla avstånd, så utslaget blir detsamma. När $y$ pekar nedåt går spegellinjen snett ned åt höger.
fold-back-title = Vik tillbaka: den direkta formeln
fold-back = Det är det lodräta testet med $x$ och $y$ ombytta, så ett program behöver inte vika.
fold-play = Vik
fold-slider = Hur långt planet är vikt

## Circle and rectangle

rect-misses = Medelpunkten är utanför, och ingen kant nås.
rect-touches = Bara ränderna möts. Att nudda är en träff.
rect-overlaps = En kant skär in i cirkeln.
rect-holds-centre = Medelpunkten är inuti rektangeln.
rect-inside-title = Medelpunkt inuti?
rect-inside = Medelpunkt inuti betyder överlappning, vad kanterna än säger.
rect-not-inside = Båda måste gälla, och det gör de inte. Då avgör de fyra kanterna.
rect-left-edge = Vänsterkant
rect-top-edge = Överkant
rect-right-edge = Högerkant
rect-bottom-edge = Underkant
ask-left-edge = Når vänsterkanten?
ask-top-edge = Når överkanten?
ask-right-edge = Når högerkanten?
ask-bottom-edge = Når underkanten?
rect-not-asked = Regeln hoppar över kontrollen och kan inte märka en träff här.
rect-never-asked = testas inte
open-edge = Öppna beviset
whole-rectangle = Hela rektangeln

## Ball, walls and paddles

surface-top = Övre vägg
surface-bottom = Nedre vägg
surface-left-paddle = Vänsterracket
surface-right-paddle = Högerracket
surface-left-goal = Vänster mål
surface-right-goal = Höger mål
ask-top = Vid övre väggen?
ask-bottom = Vid nedre väggen?
ask-left-paddle = Vid vänsterracketen?
ask-right-paddle = Vid högerracketen?
ask-left-goal = Vid vänster mål?
ask-right-goal = Vid höger mål?

ball-flies = Bollen nuddar inget och flyger vidare.
ball-flips-horizontal = { $surface }: vågrät del vänds, lodrät behålls.
ball-flips-vertical = { $surface }: lodrät del vänds, vågrät behålls.
ball-flips-both = { $surface }: regeln vänder båda delarna.
ball-flips-twice = Två kontakter i en bildruta: båda delarna vänds.
ball-goal = { $surface }: motståndaren får poäng.
ball-heads-away = { $surface }: nuddar, men är på väg bort.
ball-unnoticed = { $surface }: nuddar, men regeln märker det inte.
ball-overlaps = { $surface }: bollen är för långt in. Exakt Pong tillåter aldrig det.
ball-overlaps-unnoticed = { $surface }: för långt in, men regeln märker det inte.
ball-wedged = Bollen är klämd mot väggen och rör sig bara i sidled.

check-top = Är bollens överkant vid väggen?
check-bottom = Är bollens underkant, $s$ under ankaret, vid väggen?
check-left-goal = Är bollens vänstra sida vid mållinjen?
check-right-goal = Är bollens högra sida, $s$ från ankaret, vid mållinjen?
check-paddle = Vid framsidan, och i höjd med den?
check-paddle-back = Vid baksidan, och i höjd med den?
check-paddle-end = Vid änden, och i linje med den?
check-paddle-overlap = Är bollen inuti, både i sidled och i höjdled?
check-past-wall = Har bollen gått in i väggen?
check-past-goal = Är bollen vid mållinjen, eller förbi den?
check-flips-horizontal = Bollen är på väg mot ytan, så den vågräta delen vänds.
check-flips-vertical = Bollen är på väg mot ytan, så den lodräta delen vänds.
check-always-flips-horizontal = Då vänder regeln den vågräta delen, vart bollen än är på väg.
check-always-flips-vertical = Då vänder regeln den lodräta delen, vart bollen än är på väg.
check-flips-both = Regeln vänder båda delarna, fast bara den ena ska vändas.
check-scores = Motståndaren får poäng.
check-heads-away = Bollen är på väg bort, så inget vänds.
check-wedged = Bollen är klämd, så inget vänds.
check-overlaps = Bollen har redan passerat kontaktpunkten.
check-unnoticed = De nuddar varandra, men regeln ser det inte.

heading-up-left = Upp-vänster
heading-up-right = Upp-höger
heading-down-left = Ned-vänster
heading-down-right = Ned-höger

event-serve = serve
event-top = tak
event-bottom = golv
event-left-paddle = vänsterracket
event-right-paddle = högerracket
event-paddle-end = racketände
event-left-goal = vänster mål
event-right-goal = höger mål
event-escaped = rymde
diagram-goal = mål
court-description = Planen, med bollen i { $ball }.
diagram-description = Tillståndsdiagram. Bollens tillstånd är { $heading }.

## Flappy

flappy-upper-miss = Går fri från övre röret.
flappy-upper-touch = Övre röret. Att nudda är en träff.
flappy-upper-overlap = Fågeln har träffat övre röret.
flappy-lower-miss = Går fri från nedre röret.
flappy-lower-touch = Nedre röret. Att nudda är en träff.
flappy-lower-overlap = Fågeln har träffat nedre röret.
flappy-ceiling = Fågelns rand har nått taket.
flappy-floor = Fågelns rand har nått golvet.
flappy-ceiling-miss = Går fri från taket.
flappy-floor-miss = Går fri från golvet.
flappy-tunnel = Men mellan bildrutorna flög fågeln genom ett rör.
flappy-tunnels = Missade träffar mellan bildrutor: { $count }
flappy-ceiling-title = Har randen nått taket?
flappy-floor-title = Har randen nått golvet?
flappy-boundary = Randen ligger på avståndet $r$ från medelpunkten.
ask-ceiling = Vid taket?
ask-floor = Vid golvet?
flappy-upper-near = Går fri från övre röret, men bara med { $distance }.
flappy-lower-near = Går fri från nedre röret, men bara med { $distance }.
flappy-flat-hit = En rak träff: medelpunkten är mitt för den här sidan, så avståndet till dess linje avgör. Bara ett hörn kräver en triangel.
near-miss = Nära ögat!
go-to-near-miss = Senaste nära ögat
go-to-corner = Närmaste hörn
best-score = rekord { $score }
final-score = Poäng { $score }
play-again-hint = Enter spelar igen
flappy-description = Flappy. Poängen är { $score }.
flappy-start-steady = Håll ned mellanslag eller här för att stiga
flappy-start-gravity = Flaxa med mellanslag eller tryck här
flight-steady = Sjunker jämnt
flight-gravity = Tyngdkraft
obstacle-list = Hinder
obstacle-number = Nr
obstacle-top = Lucka från
obstacle-bottom = Lucka till
obstacle-nearest = närmast
obstacle-added = nytt i bildruta { $frame }
obstacle-dropped = borta i bildruta { $frame }

## Pong

pong-start-one = Starta med W eller S, eller dra din racket
pong-start-two = Vänster: W och S. Höger: ↑ och ↓. Eller dra.
pong-start-none = Starta med P
pong-left-wins = Vänster vinner!
pong-right-wins = Höger vinner!
pong-at-start = Bildruta 0 – inget har rört sig än.
pong-serves = Serve från mitten.
pong-escaped = Bollen har rymt från planen.
pong-moved = Bollen flyttades { $distance } längs varje axel, till { $ball }.
last-bounce = Senaste studs, bildruta { $frame }
no-bounce-yet = Varje studs visas här, i siffror.
court-standard = Hel plan
court-tiny = Miniplan, 16 × 12
players-one = En spelare
players-two = Två spelare
players-none = Bara datorn
show-coordinates = Visa origo, axlar och ankare
table-frame = Ruta
table-state = Tillstånd
table-event = Händelse

## Settings of the games

settings = Inställningar
setting-radius = Radie $r$
setting-gap = Lucka
setting-speed = Fart
setting-seed = Bannummer
setting-match = Matchnummer
setting-speed-up = Fartökning vid varje träff
setting-ball-size = Bollstorlek $s$
setting-paddle-speed = Racketfart
setting-paddle-width = Racketbredd $w$
setting-paddle-height = Rackethöjd $h$
setting-play-to = Vinstpoäng (0 = ingen gräns)

## Time

play = Spela
pause = Pausa
frame-counter = Bildruta **{ $frame }**
timeline = Tidslinje
playback-speed = Uppspelningsfart
pause-at-collisions = Pausa vid varje kollision
pin-proof = Visa beviset under spelet
same-again = Samma igen
replaying = Repris. Styr för att ta över.
play-recording = Tryck på P för att spela upp
hold-button = Håll: { $button }
button-flap = Flaxa
button-left-up = Vänsterracket upp
button-left-down = Vänsterracket ned
button-right-up = Högerracket upp
button-right-down = Högerracket ned
earlier-step = Förra steget
later-step = Nästa steg
open-in-probe = Öppna i Sonden
what-if = Tänk om?
what-if-hint = Klicka och ändra
what-if-no-players = Inget att ändra
what-if-lane = { $button } i bildruta { $frame }

## The Probe

probe-vertical = Lodrät kant
probe-horizontal = Vågrät kant
probe-rect = Rektangel
probe-ball = Boll, racket och väggar
step-of = Steg { $step } av { $steps }
snap = Fäst
hit-region = Träffområde
build-up = Bygg upp
more-options = Fler val
bring-back = Ta tillbaka i bild
drag-me = Dra cirkeln
copy-python = Kopiera Python
handle-circle = Cirkel
handle-radius = Radie
handle-obstacle = Hinder
handle-end-a = Ändpunkt A
handle-end-b = Ändpunkt B
handle-top-left = Övre vänstra hörnet
handle-top-right = Övre högra hörnet
handle-bottom-right = Nedre högra hörnet
handle-bottom-left = Nedre vänstra hörnet
handle-ball = Boll
handle-ball-size = Bollens storlek
handle-left-paddle = Vänsterracketens läge
handle-right-paddle = Högerracketens läge
handle-paddle-size = Racketarnas storlek
handle-court-size = Planens storlek
figure-description = Figur. { $headline } { $labels }

## Rules

rule-picker = Regel: { $rule }
rule-finds-hit = Regeln hittar en träff.
rule-finds-miss = Regeln hittar ingen träff.
rule-other-end = Regeln behandlar den här änden på samma sätt.

rule-exact = Exakt
rule-exact-about = Stämmer med papper och penna.

rule-bounding-box = Omskriven ruta
rule-bounding-box-about = Testar kvadraten runt cirkeln.
rule-bounding-box-cause = Testet byter ut cirkeln mot kvadraten runt den. Kvadratens hörn sticker ut utanför randen och träffar sådant som cirkeln aldrig nuddar.
rule-bounding-box-cure = Tillåt bara $d = √(r² − [across (c_x − x)]²)$ bortom kantens ände, inte hela radien.
bounding-box-slide-title = Skjut kvadraten tills den bara nuddar { $end }
bounding-box-slide = Regeln skjuter kvadraten runt cirkeln, och den når { $end } tidigare än cirkeln skulle göra.
bounding-box-root-title = Utan Pythagoras: regeln tar $d = r$
bounding-box-root = Det gäller för en kvadrat. För en cirkel ska det vara { $right }.

rule-no-d = Utan d
rule-no-d-about = Frågar bara om medelpunkten är mitt för kanten.
rule-no-d-cause = Testet frågar om medelpunkten är mitt för kanten. Men en cirkel med medelpunkten bortom änden kan ändå träffa änden med sin rand.
rule-no-d-cure = Vidga intervallet i båda ändar med $d = √(r² − [across (c_x − x)]²)$.
no-d-slide-title = Skjut medelpunkten mitt för { $end }
no-d-slide = Regeln stannar där, fast cirkeln fortfarande täcker { $end }.
no-d-root-title = Utan Pythagoras: regeln saknar $d$
no-d-root = Då glöms hörnen bort. Det ska vara { $right }.

rule-left-edge = Vänsterkant
rule-left-edge-about = Testar bara vänsterkanten.
rule-left-edge-cause = Rören kommer från höger, så det verkar räcka att testa deras vänsterkant. Men när fågeln väl är i luckan är det rörens över- eller underkant den kan flyga in i.
rule-left-edge-cure = Testa alla fyra kanterna, och om medelpunkten är inuti.

rule-edges-only = Bara kanter
rule-edges-only-about = Frågar aldrig om medelpunkten är inuti.
rule-edges-only-cause = En cirkel som ligger helt inuti rektangeln når ingen av kanterna, så alla fyra kanttesten svarar nej.
rule-edges-only-cure = Fråga också om medelpunkten är inuti.

rule-float = Flyttal
rule-float-about = Rätt steg, men med flyttal.
rule-float-cause = Ett flyttal kan inte lagra 64,4 exakt. När cirkeln nuddar kan avrundningen släppa medelpunkten genom förkontrollen och ändå lämna ett litet negativt tal under rottecknet. Roten blir då NaN (i Python ett fel), och varje jämförelse med NaN är falsk.
rule-float-cure = Räkna med heltal, till exempel i miljondelar, så att inget avrundas.
float-strip = Förkontrollen räknas med flyttal, som avrundas.
float-stopped = Förkontrollen har svarat nej, så regeln kommer aldrig hit.
float-limit = Gränsen är också ett flyttal.
float-root = Varje resultat avrundas till närmaste flyttal.
float-root-negative = Avrundningen har gjort avståndet lite större än $r$. Roten ur ett negativt tal är NaN.
float-limits = De avrundade gränserna avgör.
float-limits-nan = Varje jämförelse med NaN är falsk, så regeln svarar ”ingen kontakt”.

rule-textbook = Lärobok
rule-textbook-about = Tar ett helt steg och testar sedan likheter.
rule-textbook-cause = Bollen tar ett helt steg och testas sedan med en likhet. Om avståndet inte är delbart med farten är bollen framför ytan i en bildruta och förbi den i nästa. Intervallet $p_y ≤ b_y ≤ p_y + h$ missar också att bollen når $s$ under sitt ankare.
rule-textbook-cure = Ta steg på ungefär en pixel, fråga om bollen har nått en yta och inte om den är exakt på den, och börja intervallet vid $p_y − s$.

rule-flip-on-overlap = Vänd vid överlapp
rule-flip-on-overlap-about = Vänder så länge bollen är inuti.
rule-flip-on-overlap-cause = Bollen vänder i varje bildruta där den är inuti en racket. Om ett steg inte räcker för att komma ut, som när den kommer in genom en ände, vänder den fram och tillbaka. En snabb boll kan också hoppa rakt över racketen.
rule-flip-on-overlap-cure = Vänd bara när bollen är på väg in mot ytan, och ta steg på ungefär en pixel.

rule-flip-both = Vänd båda
rule-flip-both-about = Vänder båda delarna vid varje studs.
rule-flip-both-cause = En studs vänder båda delarna av riktningen, så bollen åker raka vägen tillbaka dit den kom ifrån.
rule-flip-both-cure = En vägg vänder bara den lodräta delen, och racketens framsida bara den vågräta.

faulty-rule = Felaktig regel: { $rule }.
faulty-mystery = Hemlig regel.
faulty-wrong-here = Här har den fel.
faulty-right-here = Här råkar den ha rätt.
faulty-nearly-right-here = Den hittar träffen, men det exakta svaret är ”{ $verdict }”.
faulty-parts-at = Första felet är i bildruta { $frame }.
faulty-agrees = Hittills stämmer den med den exakta regeln.
faulty-convention-here = Här nuddar formerna bara varandra. Att inte räkna det som träff är en konvention, som PyGames colliderect också har.
touches-differ = skiljer sig vid beröring
false-hits = falska träffar
missed-hits = missade träffar
wrong-bounces = felaktiga studsar
failures = fel
faulty-fails = Regeln ger inget svar här. { $cause }
event-failure = fel
show-counterexample = Visa ett motexempel
go-to-parting = Gå till första felet
show-cause = Varför?
back-to-exact = Tillbaka till exakt regel
guess-the-rule = Gissa regeln
decision-exact = Den exakta regeln avgör
decision-faulty = ”{ $rule }” avgör
decision-mystery = Den hemliga regeln avgör
cause-title = Därför blir ”{ $rule }” fel
copy-corrected = Kopiera rättad Python-kod

## The gallery

gallery-title = Vad är det för fel på mitt spel?
gallery-intro = Välj det du ser i ditt eget spel. Här händer det inom några sekunder, och du kan stega fram till orsaken.
mystery-mode = Hemligt läge: gissa regeln
mystery-any = Vilket som helst, på måfå
symptom-dies-without-touching = Fågeln dör utan att nudda röret.
symptom-clips-corners = Fågeln skär in i rörets hörn och överlever.
symptom-sinks-into-pipe = Fågeln sjunker ned i rörets ovansida.
symptom-unnoticed-inside = En cirkel helt inuti rutan ger ingen träff.
symptom-touch-is-nan = Att nudda ger NaN eller ”math domain error”.
symptom-goes-through-paddle = Bollen går igenom racketen.
symptom-leaves-the-court = Bollen flyger ut genom väggen.
symptom-misses-paddle-top = Jag träffade med spetsen, men bollen gick förbi.
symptom-sticks-in-paddle = Bollen fastnar i racketen och darrar.
symptom-retraces-its-path = Bollen åker tillbaka samma väg.

## The window

screen-probe = Sond
screen-flappy = Flappy
screen-pong = Pong
screen-my-code = Min kod
menu = Meny
close = Stäng
dismiss = Dölj
language = Språk
text-size = Storlek på text och linjer
theme = Färger
theme-light = Ljusa
theme-dark = Mörka
theme-high-contrast = Hög kontrast
reduce-motion = Minska rörelse
key-space = Mellanslag
file-kind-toml = Scen eller lektion för Nearmiss

action-next = Nästa
action-back = Bakåt
action-play-pause = Spela/pausa
action-play-again = Spela igen
action-next-frame = Nästa ruta
action-previous-frame = Förra rutan
action-next-event = Nästa händelse
action-previous-event = Förra händelsen
action-nudge = Flytta handtaget 1 steg
action-nudge-ten = Flytta 10 steg
action-pan = Flytta vyn
action-zoom-in = Zooma in
action-zoom-out = Zooma ut
action-fit = Visa allt
action-undo = Ångra
action-redo = Gör om
action-reset = Börja om
action-hide-answers = Dölj svar
action-open = Öppna…
action-save = Spara…
action-full-screen = Helskärm
action-help = Hjälp

help-everywhere = Överallt
help-probe = I Sonden
help-games = I spelen
help-dragging = I Sonden drar du i en figur för att flytta den och i bakgrunden för att flytta vyn. Rulla eller nyp för att zooma. Tab väljer ett handtag.
help-stepping = En tangent som hålls ned under ett enskilt steg räknas som indata för den bildrutan. Håll-knapparna gör samma sak.

notice-copied = Kopierat.
notice-saved = { $file } har sparats.
notice-wrong-guess = Inte den. Stega dit där det blir fel och titta på kontrollerna.

## The command line

cli-about = Kollisionsgeometri som du kan spela, pausa och bevisa. Utan kommando öppnas fönstret.
cli-file = En scen- eller lektionsfil
cli-lang = Språket att svara på
cli-explain = Gå igenom testet av två figurer
cli-circle = En cirkel: medelpunkt och radie
cli-rect = En rektangel: övre vänstra hörnet, bredd och höjd
cli-rule = Regeln som ska avgöra
cli-json = Skriv ut ett JSON-objekt
cli-trace = Skriv ut en spelscen som CSV, en rad per bildruta
cli-frames = Sista bildrutan att skriva ut [standard är 600, eller så många som filen har]
cli-check = Kontrollera att filer är giltiga
cli-file-is-valid = { $file }: giltig
cli-verdict = Utslag: { $verdict }. { $summary }
cli-faulty-rule = ”{ $rule }” är en felaktig regel. Det exakta utslaget är: { $verdict }.

## Errors. These are plain text, with no formulas.

error-in-file = { $file }: { $cause }
error-in-line = { $file }, rad { $line }: { $cause }
error-in-flag = --{ $flag }: { $cause }
error-not-a-number = ”{ $text }” är inte ett tal.
error-too-large = ”{ $text }” är för stort. Gränsen är ±1000000.
error-ambiguous-number = ”{ $text }” kan betyda { $large } eller { $small }. Skriv det som du menar.
note-rounded = ”{ $text }” avrundades till sex decimaler: { $value }.
note-decimal-comma = ”{ $text }” lästes som decimaltalet { $value }. Om kommat markerar tusental, ta bort det.
note-rounding-decides = { $cause } Formerna är så nära att nudda varandra att avrundningen kan avgöra svaret.
error-negative-radius = En radie kan inte vara negativ.
error-rule-does-not-apply = Regeln ”{ $rule }” gäller inte här. Välj bland: { $names }.
error-no-counterexample = Regeln går inte att lura med ett hinder av den här storleken.
error-not-a-game = { $file } är inte ett spel. För trace krävs tabellen [flappy] eller [pong].
error-output = Det gick inte att skriva utdata: { $detail }

error-cannot-read = Det gick inte att läsa { $file }. { $cause }
error-cannot-write = Det gick inte att spara { $file }. { $cause }
error-io-not-found = Filen eller mappen finns inte.
error-io-denied = Behörighet saknas.
error-io-full = Disken är full.
error-io-folder = Det är en mapp.
error-io-other = { $detail }
error-no-dialog = Det gick inte att öppna en fildialog; i Linux krävs en skrivbordsportal eller zenity. Du kan ändå öppna en fil genom att släppa den på fönstret.
error-no-display = Nearmiss hittade ingen skärm för sitt fönster. Webbsidan nearmiss.html går att köra i en webbläsare, och kommandona i ”nearmiss --help” behöver ingen skärm.
error-no-graphics = Nearmiss behöver en grafikdrivrutin med OpenGL 2.1 eller senare, och kunde inte starta någon. Prova webbsidan nearmiss.html i en webbläsare.

error-file-too-large = Filen är för stor. Gränsen är { $megabytes } MB.
error-too-many-keys = Filen har för många nycklar. Gränsen är { $most } av tecknen ”=”, ”.” och vänsterklammer.
error-too-many-lists = Filen har för många listor. Gränsen är { $most } vänsterhakparenteser.
error-not-utf8 = Filen är inte UTF-8-text. Spara den med kodningen UTF-8.
error-syntax = Det här är inte giltig TOML: { $detail }.
error-bare-comma = Ett decimalkomma kräver citattecken här. Skriv 2.5 eller "2,5".
error-curly-quote = Det typografiska citattecknet { $signs } kan inte inleda eller avsluta en text. Använd det raka, ", och skriv filen i en vanlig textredigerare.
error-stray-sign = Tecknet { $signs } kan bara stå i en text, inom citattecken.
error-backslash = Inom dubbla citattecken tolkar TOML ett omvänt snedstreck som ett specialtecken. Sätt en text med LaTeX inom enkla citattecken: '…', eller '''…''' om den har flera rader eller en apostrof.
error-single-brackets = [{ $name }] ska ha dubbla hakparenteser varje gång: [[{ $name }]].
error-no-format = Första raden ska vara: format = 1
error-newer-format = Filen har format { $format } och kräver en nyare version av Nearmiss.
error-no-scene = Filen måste ha en av tabellerna [probe], [flappy] och [pong].
error-two-scenes = En fil rymmer bara en scen, och det här är den andra.
error-unknown-key = Nyckeln ”{ $text }” finns inte här. { $cause }
error-unknown-name = ”{ $text }” är inget känt namn. { $cause }
error-did-you-mean = Menade du ”{ $name }”?
error-choose-from = Välj bland: { $names }.
error-key-twice = ”{ $key }” anges två gånger.
error-missing-key = ”{ $key }” saknas.
error-keys-clash = ”{ $other }” kan inte vara i samma scen som ”{ $one }”.
error-expected-table = ”{ $key }” ska vara en tabell.
error-expected-list = ”{ $key }” ska vara en lista inom hakparenteser.
error-expected-text = ”{ $key }” ska vara text inom citattecken.
error-expected-flag = ”{ $key }” ska vara true eller false.
error-expected-number = ”{ $key }” ska vara ett tal.
error-expected-count = ”{ $key }” ska vara ett heltal från { $least } till { $most }.
error-expected-form = ”{ $key }” ska ha formen { $form }.
error-too-many-values = ”{ $key }” har för många värden för formen { $form }. Om ett komma är decimaltecken, skriv 64.4 eller "64,4".
error-input-backwards = Indata kan inte sluta i bildruta { $last }, före starten i bildruta { $first }.

error-not-positive = ”{ $key }” måste vara större än 0.
error-negative-speed-up = ”speed_up” kan inte vara negativt.
error-court-too-low = Planen måste vara högre än bollen.
error-left-paddle-outside = Vänsterracketen måste vara inne på planen.
error-right-paddle-outside = Högerracketen måste vara inne på planen.
error-paddles-too-close = Utrymmet mellan racketarna måste vara bredare än bollen.
error-ball-outside = Bollen måste starta inne på planen.
error-ball-in-paddle = Bollen får inte överlappa en racket vid start.
error-gap-too-narrow = Luckan måste vara större än fågeln, alltså mer än dubbla radien.
error-gap-too-tall = Luckan kan inte vara högre än himlen.
error-gap-outside = Luckan i röret { $pipe } ligger inte mellan taket och golvet.
error-bird-outside = Fågeln måste starta mellan taket och golvet.
error-pipes-too-close = ”spacing” måste vara större än ”pipe_width”.
error-too-fast = Farten kan inte vara större än avståndet från fågelns rand till vänstra sidan.
error-too-many-pipes = Det är för många rör. Gränsen är { $most }, i listan eller på skärmen.
