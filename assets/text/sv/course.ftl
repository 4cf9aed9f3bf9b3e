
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
reply-wrong-number = Inte riktigt. Jämför med figuren och försök igen.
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
your-name = Namn
copy-summary = Kopiera
forget-progress = Nollställ för nästa elev
forget-warning = Det här raderar namnet och resultaten från alla lektioner på enheten. Kopiera eller spara rapporten först om den ska lämnas in.
forget-keep = Behåll
forget-confirm = Radera resultat

## Errors in lessons and stored files. These are plain text, with no formulas.

error-set-aside = { $cause } Filen har lagts undan som { $file }, och en ny påbörjas.
error-left-alone = { $cause } Filen lämnas som den är, och ändringar sparas inte.
error-text-too-long = Texten är för lång. Gränsen är { $most } tecken.
error-formula-too-long = En formel är för lång. Gränsen är { $most } tecken.
error-lone-dollar = En formel saknar avslutande dollartecken.
error-bad-formula = Formeln ”{ $text }” går inte att visa. Kontrollera parenteser och tecken.
note-missing-glyphs = Typsnitten saknar { $signs }, så en ruta ritas i stället.
note-answer-off-figure = Svaret { $place } ligger utanför figuren när sidan öppnas, så en elev kan behöva flytta vyn för att nå dit.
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
