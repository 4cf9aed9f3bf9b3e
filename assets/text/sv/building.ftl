## Building a game

building-courses = Efter lektion 12: bygg egna spel
get-game = Hämta PyGame-spelet
preview-restart = Börja om
preview-idle = Ditt spel så här långt
preview-steer-flappy = Ta över med mellanslag eller klick
preview-steer-pong = Ta över med ↑, ↓ eller genom att dra
preview-crashed = Krasch!
preview-description = Ditt spel, som drivs av dina egna funktioner. Poäng: { $score }
preview-unwritten = Kvar att göra: sida { $pages }
preview-stopped = Spelet stannade i din kod på sida { $page }. { $cause }
preview-unusable = Spelet stannade, eftersom det inte kan använda det som en av dina funktioner gav tillbaka. Kolla namnen och raderna med return.

## Comments in a game's file

game-about-flappy = Flappy. Mellanslag eller ett klick startar spelet och flaxar.
game-about-pong = Pong. Pil upp och pil ned flyttar vänster racket.
game-the-rest = Resten av spelet anropar dina funktioner och ritar.
game-frame = En bildruta. Det går 60 på en sekund.
game-keep-bird = Fågeln stannar på skärmen, med eller utan krasch.
game-spin = En retur ökar bollens fart. En träff nära racketens ände vinklar banan.
game-lost-ball = En boll som har smitit servas igen.
game-set-aside = Python kan inte använda det här än, så det sparas som en kommentar:

## The command line

cli-starter = Skriv Flappy eller Pong som en PyGame-fil, med funktioner att fylla i
cli-game = Vilket spel
cli-solution = Fyll i lärarens lösningar
error-starter-format = Namnet { $file } måste sluta på .py.
error-starter-would-replace = { $file } innehåller annan kod, som skulle gå förlorad. Välj ett annat namn, eller ta bort filen först.

## The plan, for the teacher

plan = Plan för nio pass
plan-about = Tre veckor med tre pass på 45 minuter i varje. Talen är minuter. Lektion 13 till 16 är för dem som blir klara tidigt.
plan-class = Vecka { $week }, pass { $number }: { $title }
plan-1-title = en cirkel och en kant
plan-1 =
    5 • En elev spelar Flappy på tavlan. Backa en bildruta vid kraschen och fråga: hur vet spelet det?
    13 • Lektion 1 och 2, i par.
    10 • Lektion 3. Rösta om d innan någon skriver.
    10 • Lektion 4.
    7 • Bygg upp beviset, och låt klassen säga varje steg. Slutfråga: r = 13, 5 från linjen; vad är d? (12)
plan-2-title = rektanglar och väggar
plan-2 =
    4 • Dra cirkeln med dolda svar och rösta: träff eller miss?
    10 • Lektion 5.
    16 • Lektion 6 och 7. Samla motexemplen på tavlan.
    8 • Lektion 8.
    7 • Pongs lilla plan, en bildruta i taget. Slutfråga: Y = 12, s = 2; var studsar bollen? (10)
plan-3-title = studsar och buggar
plan-3 =
    10 • Lektion 9.
    10 • Lektion 10.
    18 • Lektion 11 och 12.
    7 • Symtomen i hemligt läge, som en tävling.
plan-4-title = Flappy flyger
plan-4 =
    8 • Gör sida 1 i Bygg Flappy tillsammans. Gör ett fel med flit och läs svaret högt.
    17 • Sida 1 till 3, i par. Byt den som skriver vid varje sida.
    15 • Sida 4. Fråga vad de streckade ställena i figuren har gemensamt.
    5 • Alla sparar sin fil. Slutfråga: varför testas remsan före roten? (Ett negativt tal har ingen.)
plan-5-title = Flappy kraschar
plan-5 =
    5 • Rita ett rör på tavlan och märk de fyra kanterna med x, y, w och h.
    25 • Bygg Flappy, sida 5 till 7.
    15 • Sida 8: hämta PyGame-spelet, kör det och ändra ett tal. Installera pygame före passet.
plan-6-title = Pong rör sig
plan-6 =
    5 • Skriv upp de fyra tillstånden på tavlan, med tecknen för dx och dy.
    33 • Bygg Pong, sida 1 till 4.
    7 • Alla lämnar in sin fil. Släpp alla filerna på ditt fönster för att se vem som behöver hjälp nästa gång.
plan-7-title = Pong går att spela
plan-7 =
    10 • Visa de vanligaste felen i inlämningarna, utan namn. Klassen letar upp varje felaktig rad.
    22 • Bygg Pong, sida 5 och 6. Fråga före sida 6 hur snabb en boll måste vara för att hoppa över en racket.
    13 • Sida 7: hämta PyGame-spelet, och spela en grannes.
plan-8-title = gör det till ditt eget
plan-8 =
    25 • Varje elev ändrar ett spel: två spelare, ett mynt att fånga eller rör som åker upp och ned.
    12 • Släpp den ändrade filen på Nearmiss och laga det som hittas.
    8 • Alla lämnar in sin fil och sitt spel. Släpp dem efteråt på ditt fönster och skriv ut återkopplingen, eller kör `nearmiss class FOLDER -o marks.html`.
plan-9-title = återkoppling och spelmässa
plan-9 =
    10 • Dela ut återkopplingen. Stega igenom det vanligaste felet tillsammans.
    15 • Varje elev lagar en sak och lämnar in igen.
    20 • Eleverna spelar varandras spel och letar motexempel. Kör `nearmiss class FOLDER -o marks.csv` för betygsunderlaget.
