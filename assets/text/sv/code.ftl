# The My code screen.

error-code-for-other-shapes = Koden har ingen funktion för de här formerna.
error-code-fixed-size = Koden är bara skriven för { $name } = { $value }.
error-code-no-ball = Funktionen måste returnera fyra tal: return x, y, dx, dy
error-code-ball-too-far = Funktionen returnerade ett tal bortom ±1000000.

error-code-too-long = Koden är för lång. Gränsen är { $kilobytes } kB.
error-code-fixed-height = Koden är skriven för en enda höjd på rektangeln, och rören i Flappy har många. Ge funktionen höjden som parameter.
error-code-game-too-long = Koden har gjort slut på de steg som ett spel får ta.
error-code-without-rule = ”{ $key }” kräver rule = "my-code".
error-code-has-no-scene = { $file } är Python och har ingen scen. Prova: nearmiss judge { $file }
file-kind-any = Scener, lektioner och Python
file-kind-py = Pythonprogram
shared-code = Den öppnar koden i Min kod.
earlier-lines = { $file }, rader: { $lines }

test-vertical = Cirkel och lodrät kant
test-horizontal = Cirkel och vågrät kant
test-rect = Cirkel och rektangel
test-circles = Två cirklar
test-boxes = Två rektanglar
test-pong = Bollen i Pong
test-vertical-task = Returnera True om cirkeln med medelpunkt (cx, cy) och radie r möter kanten från (x, y1) ned till (x, y2).
test-horizontal-task = Returnera True om cirkeln med medelpunkt (cx, cy) och radie r möter kanten från (x1, y) till (x2, y).
test-rect-task = Returnera True om cirkeln med medelpunkt (cx, cy) och radie r möter rektangeln med övre vänstra hörn (x, y), bredd w och höjd h.
test-circles-task = Returnera True om cirkeln med medelpunkt (x1, y1) och radie r1 möter den med medelpunkt (x2, y2) och radie r2.
test-boxes-task = Returnera True om de två rektanglarna möts. Var och en har ett övre vänstra hörn (x, y), en bredd w och en höjd h.
test-pong-task = Returnera nästa x, y, dx, dy för en kvadratisk boll med övre vänstra hörn (x, y) och sida s. Den studsar mot väggarna vid 0 och Y, och mot de två Rect i paddles.

code-editor = Pythonkod
code-invitation = Skriv funktionen och se var den har fel
code-or-drop = Eller klistra in din egen, eller släpp spelets .py-fil här. Dess fönster och huvudloop körs aldrig.
code-judging = Provar…
code-hint = Tips: { $hint }
add-stub = Lägg till den åt mig
code-passes = rätt
code-differs = skiljer sig genom konvention
code-fails = fel
called-as = Anropas som
code-says = Din kod säger
code-says-short = Koden
code-truth = I själva verket
code-hit = Träff
code-error = Fel
see-the-proof = Se beviset
gap-of = glapp { $length }
path-is-sound = Den här banan är rätt. Dra bollen för att prova en annan.
path-stops = Koden stannar med ett fel i bildruta { $frame }.
path-waits = Bollens bana visas här när koden går att köra.
step-through = Stega igenom
next-line = Nästa rad
stop-stepping = Tillbaka till resultatet
code-line = Rad { $line }
code-returns = Anropet returnerar { $value }.
code-printed = Den skrev ut:
code-cut-short = Bara de första { $count } stegen visas.
pick-a-symptom = Välj ett symtom
another-failure = Ett annat fel
play-flappy-with-it = Spela Flappy med den
play-pong-with-it = Spela Pong med den

rule-my-code = Min kod
code-decides = Din kod avgör.
edit-the-code = Tillbaka till koden
code-no-mistake-yet = Den har inte gjort något fel än.
code-right-here = Den har rätt här.
code-wrong-hit = Den hittar en träff här, och har fel.
code-wrong-miss = Den hittar ingen träff här, och har fel.
code-moves-ball = Koden flyttar bollen till { $ball }.
code-turns-ball = Koden vänder bollen och lägger den i { $ball }.

find-my-bug = Hitta min bugg
pick-a-symptom-about = Se det som går fel i ditt spel hända i vårt.
record-my-game = Spela in mitt spel…
record-my-game-about = Kör det i din egen Python, och stegar sedan igenom det som ritades.
download-recorder = Hämta inspelaren
download-recorder-about = Den kör ditt spel i din egen Python, och skriver en fil som du släpper här.
recorder-how = Lägg { $file } bredvid ditt spel och kör: python { $file } game.py. Släpp sedan .nmrec-filen som den skriver här.
recorder-running = Spelar in { $file }. Spela tills det går fel, och stäng sedan spelets fönster.
back-to-recording = Tillbaka till inspelningen
recorded-way-back = Min kod leder tillbaka till inspelningen.
recorded-next = Nästa fynd
recorded-previous = Föregående fynd
recorded-verdict = I den här bildrutan: { $verdict }.
recorded-pick-another = Tryck på en form till för att pröva de två.
recorded-no-faults = Inget fel hittades.
recorded-how-to = Tryck på en form för att se raden som ritade den, pröva den mot en annan eller följa den.
recorded-follow = Följ den
recorded-is-obstacle = Den är ett hinder
recorded-is-scenery = Den är kuliss
recorded-show-fix = Visa rättningen
recorded-likely = Det troliga felet: ”{ $rule }”
