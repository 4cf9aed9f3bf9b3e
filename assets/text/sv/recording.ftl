# Recordings of real games, and their audit.

recorded-line = rad { $line }
recorded-line-in = rad { $line } i { $file }
recorded-the = { $noun ->
        [circle] cirkeln
        [ellipse] ellipsen
       *[rect] rektangeln
        [polygon] polygonen
        [line] linjen
        [image] bilden
        [text] texten
    } på { $cause }
recorded-edge = { $side ->
       *[left] fönstrets vänstra kant
        [top] fönstrets övre kant
        [right] fönstrets högra kant
        [bottom] fönstrets nedre kant
    }

recorded-bounced = Studsade mot { $cause }
recorded-ended-on-contact = Tog slut vid { $cause }
recorded-passed-through = Gick igenom { $cause }
recorded-stuck = Fastnade i { $cause }
recorded-ignored-overlap = Sjönk in i { $cause }
recorded-turned-in-the-open = Vände { $gap } px från närmaste hinder
recorded-ended-in-the-open = Tog slut { $gap } px från närmaste hinder

recorded-touch = De nuddar precis varandra i den här bildrutan.
recorded-overlap = De överlappar med { $depth } px i den här bildrutan.
recorded-short = De är { $gap } px isär i den här bildrutan, vilket är högst ungefär ett steg. Spelet ritade inte ögonblicket då de möttes.
recorded-only-boxes = Bara deras omslutande rektanglar möts i den här bildrutan. Formerna som du ser är { $gap } px isär.
recorded-boxes-met = Deras omslutande rektanglar möts, men inte formerna som du ser.
recorded-open-why = Den är fortfarande { $gap } px från { $cause }, och ett steg är bara { $step } px.
recorded-passed-through-why = Den är på ena sidan i bildruta { $before }, och ett enda steg tar den till den andra. Den rör sig { $step } px per bildruta, och tillsammans är de { $width } px breda, så ingen bildruta behöver visa att de möts.
recorded-stuck-why = Den vände gång på gång utan att komma loss. Vändningar i rad: { $turns }.
recorded-ignored-overlap-why = De överlappar med { $depth } px i den här bildrutan, och den fortsätter som om inget fanns där.
recorded-late-why = De överlappar redan med { $depth } px i den här bildrutan, men spelet märker det först senare.

recorded-passed-through-fix = Testa hela förflyttningen, eller ta mindre steg.
recorded-stuck-fix = Vänd den bara när den är på väg in, eller flytta ut den först.
recorded-ignored-overlap-fix = Testa hela formen mot varje hinder, och inte bara en punkt på den.
recorded-turned-in-the-open-fix = Testa med samma läge och storlek som du ritar med.
recorded-ended-in-the-open-fix = Testa formen som du ritar, med dess eget läge och storlek.

recorded-ending-closed = Spelet stängdes.
recorded-ending-exited = Spelet tog slut av sig självt.
recorded-ending-crashed = Spelet stannade med ett fel.
recorded-ending-interrupted = Spelet avbröts med Ctrl+C.
recorded-ending-stopped = Spelet stoppades efter det begärda antalet bildrutor.
recorded-ending-stalled = Spelet stoppades, eftersom det inte visade fler bildrutor.
recorded-ending-full = Spelet fortsatte, men inspelningen var full.
recorded-ending-killed = Spelet bröts tvärt.

error-recording-version = Inspelningen har version ”{ $text }”, som kräver ett nyare Nearmiss.
error-recording-damaged = Inspelningen är skadad. Spela in spelet igen.
error-recording-too-long = En inspelning kan ha högst { $frames } bildrutor, med sammanlagt { $shapes } former.
error-recording-cut-short = Inspelningen tar slut före sin första bildruta. Kopiera hela filen, eller spela in spelet igen.
error-recording-empty = Spelet visade ingen bildruta. Det måste öppna ett fönster och anropa pygame.display.flip() eller update().
error-recording-crashed = Spelet stannade före sin första bildruta: { $error }
error-recording-has-no-scene = { $file } är en inspelning. Öppna den i fönstret, eller använd ”nearmiss audit”.
error-not-a-recording = { $file } är ingen inspelning. Gör en med ”nearmiss record”.
error-no-python = Python hittades inte. Hämta det från python.org, och hämta sedan pygame med: python -m pip install pygame
error-not-python = { $python } startar inte som Python. Python finns på python.org.
error-old-python = { $python } är äldre än Python 3.9. Hämta ett nyare från python.org.
error-no-pygame = Python finns, men pygame saknas. Hämta det med: { $python } -m pip install pygame
error-recording-over-code = Inspelningen får inte ersätta { $file }. Ge den ett namn som slutar på .nmrec.
error-recorder-failed = Python kunde inte köra inspelaren: { $detail }
error-recorder-silent = Python avslutades innan spelet började. Kontrollera att ”import pygame” fungerar i det.
error-line-draws-nothing = Rad { $line } ritade inget. De här raderna gjorde det: { $lines }.

file-kind-nmrec = Inspelningar
cli-record = Kör ett PyGame-spel oförändrat, och öppna det som det ritade
cli-record-game = Python-filen som startar spelet
cli-record-output = Skriv inspelningen hit, och öppna inget fönster
cli-record-frames = Stoppa spelet efter så många bildrutor
cli-record-python = Det Python som ska köra det
cli-audit = Lista studsar och fel i en inspelning
cli-audit-file = En inspelning
cli-audit-follow = Följ formen som den här raden ritar
cli-audit-json = Skriv ut en rad JSON
audit-frames = { $game }, bildrutor: { $frames }.
audit-following = Följer { $cause }.
audit-nothing-to-follow = Det ritade ingen form att följa.
audit-faults = Hittade fel: { $count }.
