
## Lessons

screen-lessons = Lektioner
all-lessons = Alla lektioner
class-1 = Första passet: en cirkel och en kant
class-2 = Andra passet: rektanglar och väggar
class-3 = Tredje passet: studsar och buggar
own-lessons = Dina egna lektioner
open-lesson = Öppna lektion…
lesson-place = Lektion { $number } • { $title }
page-of = Sida { $page } av { $pages }
tasks-solved = { $solved } av { $tasks }
the-rule = Regeln du hittade
explore-probe = Utforska i Sonden
explore-flappy = Utforska i Flappy
explore-pong = Utforska i Pong
teacher-mode = Lärarläge
teacher-notes = Till läraren
save-to-print = Spara för utskrift

task-predict = Förutsäg
task-drag = Dra
task-choose = Välj
task-step = Stega
task-diagram = Fyll i
task-number = Räkna ut
task-why = Förklara
task-code = Skriv koden
your-words = Ditt svar, med egna ord
why-done = Klar
why-kept = Ditt svar sparas åt din lärare. Du kan fortfarande ändra det.
other-version = Annan version
given-code = Givet
one-solution = Ett sätt att skriva det
code-task-invitation = Din tur
code-task-about = Ändra koden i redigeraren. Den kontrolleras medan du skriver.
pane-task = Uppgift
pane-code = Kod
try-again = Försök igen med nya tal
previous-line = Föregående rad
new-numbers = Med nya tal
new-circle = En cirkel har medelpunkten ${ $centre }$ och radien ${ $r }$.
new-edge = En kant går från ${ $from }$ till ${ $to }$.
new-rect = En rektangel har sitt övre vänstra hörn i ${ $corner }$. Den är ${ $w }$ bred och ${ $h }$ hög.
new-travel = På en bildruta flyttar sig cirkeln ${ $travel }$.
new-court = Planen är ${ $width }$ bred och ${ $height }$ hög. Bollen är en kvadrat med sidan ${ $s }$, och $(b_x; b_y)$ är dess övre vänstra hörn.
new-paddles = Varje racket är ${ $w }$ bred och ${ $h }$ hög. Deras övre vänstra hörn är ${ $left }$ och ${ $right }$.
new-ask-offset = Hur långt är det från medelpunkten till kantens linje?
new-ask-d = Skjut cirkeln längs kanten tills den bara nuddar en ände. Hur långt förbi den änden är medelpunkten då? Den längden är $d$.
new-ask-first-limit = Skjut cirkeln längs kanten. Vilket är det minsta ${ $along }$ där cirkeln fortfarande nuddar kanten?
new-ask-second-limit = Skjut cirkeln längs kanten. Vilket är det största ${ $along }$ där cirkeln fortfarande nuddar kanten?
new-ask-image = Var hamnar medelpunkten när den speglas i linjen $y = x$?
new-ask-far-corner = Var är det nedre högra hörnet?
new-ask-bottom-contact = Vad är $b_y$ när bollen precis nuddar den nedre väggen?
new-ask-right-goal = Vad är $b_x$ när bollen precis nuddar planens högra sida?
new-ask-left-face = Vad är $b_x$ när bollen precis nuddar framsidan på vänster racket?
new-ask-right-face = Vad är $b_x$ när bollen precis nuddar framsidan på höger racket?
new-ask-range-top = Vilket är det minsta $b_y$ där bollen kan nudda vänster racket?
new-ask-range-bottom = Vilket är det största $b_y$ där bollen kan nudda vänster racket?
new-ask-distance = Hur långt är det mellan de två medelpunkterna?
new-ask-reach = Hur långt skulle det vara mellan medelpunkterna om cirklarna precis nuddade varandra?
new-ask-shared-width = Hur bred är den del som de två rektanglarna har gemensam?
new-ask-first-contact = Bildrutan varar från $t = 0$ till $t = 1$. Vid vilket $t$ nuddar cirkeln rektangeln första gången?
answer = Svar
answer-x = Första koordinaten
answer-y = Andra koordinaten
check = Rätta
this-frame = Den här bildrutan
hint = Tips
show-answer = Visa svaret
arrow-top = Med riktning **{ $heading }** möter bollen **övre väggen**. Vart sedan?
arrow-bottom = Med riktning **{ $heading }** möter bollen **nedre väggen**. Vart sedan?
arrow-left-paddle = Med riktning **{ $heading }** möter bollen **vänsterracketen**. Vart sedan?
arrow-right-paddle = Med riktning **{ $heading }** möter bollen **högerracketen**. Vart sedan?

reply-right = Rätt.
reply-empty-box = Skriv först ett tal i varje ruta.
reply-wrong-number = Inte riktigt. Jämför med figuren och försök igen.
reply-wrong-value = Inte riktigt. Räkna igenom det en gång till.
reply-empty-words = Skriv ditt svar först.
reply-wrong-choice = Inte det. Prova ett annat.
reply-not-there = Inte där än. Leta vidare.
reply-found-already = Den har du redan. Hitta en annan.
reply-too-early = Inte än. Stega vidare.
reply-too-late = Det har redan hänt. Stega tillbaka till där det börjar.
reply-nothing-flipped = Inget ändrades, så bollen går rakt igenom.
reply-both-flipped = Båda delarna vändes, så bollen åker tillbaka samma väg. Bara den ena mötte något.
reply-wrong-part-flipped = Den andra delen skulle vändas. Bollen fortsätter mot ytan och går igenom.

summary = Rapport att lämna in
summary-line = Lösta { $solved } av { $tasks } • felsvar { $wrong } • tips { $hints } • visade svar { $shown }
save-progress = Spara mitt arbete som en fil
notice-progress-opened = Resultaten har öppnats.
your-name = Namn
copy-summary = Kopiera
forget-progress = Nollställ för nästa elev
forget-warning = Det här raderar namnet och resultaten från alla lektioner på enheten, tar bort läraranteckningarna ur dina egna lektioner här och stänger av lärarläget. Kopiera eller spara rapporten först om den ska lämnas in.
forget-keep = Behåll
forget-confirm = Radera resultat
share-from-page = Börja på sida { $page }
share-for-pupils = För elever
share-with-notes = Med läraranteckningar
shared-course-lesson = Den öppnar lektionen ”{ $title }” på sida { $page }.
shared-without-notes = Den innehåller lektionen ”{ $title }”, från sida { $page }, utan läraranteckningar.
shared-with-notes = Den innehåller lektionen ”{ $title }”, från sida { $page }, med läraranteckningar. Den är inte till för elever.
shared-probe = Den innehåller Sondens scen.
shared-flappy = Den innehåller omgången Flappy, vid aktuell bildruta.
shared-pong = Den innehåller omgången Pong, vid aktuell bildruta.
shared-mystery = Den innehåller mysteriet, utan regelns namn.
earlier-work = Tidigare arbete
earlier-work-about = Det som en fil, en länk eller ett annat fönster har ersatt. De 20 senaste sparas.
earlier-progress = Resultat i lektionerna
earlier-frames = Bildrutor: { $frames }
notice-put-aside = Det som fanns här ligger i menyn, under ”Tidigare arbete”.
notice-typed-backwards = Rutorna behåller dina tal. Beviset räknar från övre vänstra hörnet och tar därför ändarna i omvänd ordning.
two-paragraphs = { $first }{ "\u000A\u000A" }{ $cause }
two-sentences = { $first } { $cause }

## Errors in lessons and stored files. These are plain text, with no formulas.

error-set-aside = { $cause } Filen har lagts undan som { $file }, och en ny påbörjas.
error-left-alone = { $cause } Filen lämnas som den är, och ändringar sparas inte.
error-mystery-damaged = Nyckeln ”mystery” är skadad. Bara Nearmiss skriver den.
error-packed-damaged = Nyckeln ”{ $key }” är skadad eller för stor.
error-progress-has-no-scene = { $file } är en elevs resultat och innehåller ingen scen.
error-text-too-long = Texten är för lång. Gränsen är { $most } tecken.
error-formula-too-long = En formel är för lång. Gränsen är { $most } tecken.
error-lone-dollar = En formel saknar avslutande dollartecken.
error-bad-formula = Formeln ”{ $text }” går inte att visa. Kontrollera parenteser och tecken.
note-missing-glyphs = Typsnitten saknar { $signs }, så en ruta ritas i stället.
note-answer-off-figure = Ett svar ligger utanför figuren när sidan öppnas, så en elev kan behöva flytta vyn för att nå dit.
error-too-many-items = ”{ $key }” har för många poster. Gränsen är { $most }.
error-first-page-needs-scene = Första sidan behöver en scen: [page.probe], [page.flappy] eller [page.pong].
error-lesson-game-too-long = Spelet är för långt för en lektion. Gränsen är { $most } bildrutor.
error-task-needs-scene = En uppgift av typen ”{ $kind }” kräver en sådan här scen: { $names }.
error-no-such-quantity = Sidans scen saknar ”{ $name }”.
error-wrong-answer = Det angivna svaret är fel. Scenen ger { $right }.
error-wrong-is-right = Det här anges som ett felsvar, men det är det rätta.
error-answer-fails-conditions = Det angivna svaret är fel: det uppfyller inte villkoren i ”until”.
error-solved-at-start = Uppgiften är löst redan när scenen börjar.
error-place-twice = Den här platsen anges två gånger.
error-too-few-choices = En uppgift av typen ”choose” kräver minst två alternativ.
error-other-choice-right = Det angivna svaret är fel, eller inte det enda rätta. Scenen ger alternativ { $right }.
error-no-choice-right = Det angivna svaret är fel, och inget annat alternativ är heller rätt.
error-never-happens = ”{ $name }” inträffar aldrig i den här scenen.
error-lone-fence = Ett kodblock saknar sin avslutande rad med tre grava accenter.
error-code-needs-judge = En uppgift av slaget ”code” behöver ”test” eller en lista med ”calls”.
error-solution-fails = Lösningen blir inte godkänd. { $cause }
error-stub-passes = Startkoden blir redan godkänd, så det finns inget kvar att skriva.
error-answer-too-long = Det är för långt för ett svar. Gränsen är { $kilobytes } kB.

## What is said of the code on a lesson's page. These are plain text too.

listed-right = Rätt
listed-right-about = Varje anrop gav det som det ska.
listed-wrong = Fel i { $wrong } av { $calls } anrop
listed-differs = { $call } gav { $given }, men ska ge { $wanted }.
listed-stopped = { $call } kunde inte köras klart. { $cause }
listed-no-return = En funktion ger None när den tar slut utan return.
listed-unwritten = Här finns ingen kod än.
listed-right-so-far = Rätt så här långt
listed-right-so-far-about = Den gör allt som den här sidan ber om.
listed-not-yet = Inte rätt än
listed-see-figure = Figuren visar en scen där det blir fel.
listed-in-earlier-code = Det här är i den givna koden eller i en funktion från en tidigare sida, så se efter vad du skickar till den.

one-solution-about = Stäng det här och skriv det sedan själv.
save-progress-about = Lämna in den filen, eller öppna den på en annan dator.
save-progress-nameless = Skriv ditt namn först, så att läraren vet vems filen är.
code-stands-in = Kvar att göra: sida { $pages }. Tills dess används färdig kod i dess ställe här.

new-bird-rises = Fågelns medelpunkt är på höjden $c_y = { $y }$. Den stiger { $speed } på varje bildruta.
new-bird-sinks = Fågelns medelpunkt är på höjden $c_y = { $y }$. Den sjunker { $speed } på varje bildruta.
new-ball = Bollen är i ${ $at }$, och dess tillstånd är nu { $heading }. Farten är { $speed }, och programmet är som förut.
new-ask-next-bird-y = Vad är $c_y$ en bildruta senare?
new-ask-next-ball-x = Vad är $b_x$ i nästa bildruta?
new-ask-next-ball = Var är bollen i nästa bildruta?
