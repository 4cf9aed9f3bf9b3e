
## Worksheets

worksheet-title = Kollisionsgeometri
worksheet-key = Kollisionsgeometri: facit
worksheet-version = **Version { $letter }** • frö { $seed }
worksheet-name = Namn
worksheet-class = Klass
worksheet-date = Datum
worksheet-figure = Figur till uppgift { $number }

topic-verdicts = Ingen kontakt, nuddar eller överlappar
topic-verdicts-hint = Som på en skärm växer $y$ nedåt. Bara en del av varje cirkel är ritad, så avgör genom att räkna, och redovisa din lösning.
topic-reflection = Spegling
topic-reflection-hint = Spegling i $y = x$ gör en vågrät kant lodrät. När $y$ pekar nedåt går den linjen snett ned åt höger. Bara en del av varje cirkel är ritad.
topic-contact = Kontaktpunkter
topic-contact-hint = Två figurer har kontakt så snart de har en gemensam punkt. Som på en skärm växer $y$ nedåt. Bara en del av cirkeln är ritad.
topic-states = Följ tillstånden
topic-states-hint = Planen är 16 × 12, bollen 2 × 2 och varje racket 1 × 4. Ett läge anger alltid övre vänstra hörnet. I varje bildruta flyttas bollen 1 längs varje axel. Om den då nuddar en vägg eller en racket, om så bara med ett hörn, studsar den i samma bildruta. Om den nuddar planens vänstra eller högra sida är det mål.

problem-edge = En cirkel har medelpunkten { $centre } och radien { $radius }. En kant går från { $a } till { $b }. Avgör om de saknar kontakt, nuddar eller överlappar.
problem-rect = En cirkel har medelpunkten { $centre } och radien { $radius }. En rektangel har övre vänstra hörnet i { $corner }, bredden { $width } och höjden { $height }. Avgör om de saknar kontakt, nuddar eller överlappar.
problem-reflection =
    En cirkel har medelpunkten { $centre } och radien { $radius }. En kant går från { $a } till { $b }.
    a) Spegla $O$, $A$ och $B$ i linjen $y = x$ och ange spegelbildernas koordinater.
    b) Avgör med hjälp av spegelbilderna om cirkeln och kanten saknar kontakt, nuddar eller överlappar.
problem-slide =
    En cirkel med radien { $radius } startar med medelpunkten i { $centre }. Den rör sig rakt nedåt och passerar genom kanten från { $a } till { $b }.
    a) Var ligger medelpunkten vid den första kontakten, och vilken punkt är då gemensam?
    b) Svara på samma fråga för den sista kontakten.
problem-left-paddle =
    Vänsterracketen har övre vänstra hörnet i { $corner }, bredden { $width } och höjden { $height }. Bollen är en kvadrat med sidan { $size }, och dess övre vänstra hörn har koordinaterna $b_x$ och $b_y$.
    a) Vad är $b_x$ när bollen nuddar racketens högra sida?
    b) För vilka värden på $b_y$ nuddar bollen den sidan? Ett hörn räknas.
problem-right-paddle =
    Högerracketen har övre vänstra hörnet i { $corner }, bredden { $width } och höjden { $height }. Bollen är en kvadrat med sidan { $size }, och dess övre vänstra hörn har koordinaterna $b_x$ och $b_y$.
    a) Vad är $b_x$ när bollen nuddar racketens vänstra sida?
    b) För vilka värden på $b_y$ nuddar bollen den sidan? Ett hörn räknas.
problem-trace = Bollen startar i { $ball }. Racketarna står stilla i { $left } och { $right }. Fyll i tabellen, med tillståndet efter en eventuell studs.

answer-verdict = **{ $verdict }.** { $reason }
answer-slide =
    a) Medelpunkten ligger i { $first }, och den gemensamma punkten är { $a }.
    b) Medelpunkten ligger i { $last }, och den gemensamma punkten är { $b }.
answer-paddle =
    a) { $across }
    b) { $range }
answer-paddle-highest = Är det kontakt i det högsta läget, { $ball }?
answer-paddle-lowest = Är det kontakt i det lägsta läget, { $ball }?
answer-trace = I bildruta { $frame } är bollen i { $ball }. Figuren visar banan för dess övre vänstra hörn.

## The command line

cli-export = Rita en scen som en presentationsbild i SVG eller PNG
cli-output = Filen som ska skrivas
cli-part = Vad som ska ritas: figuren eller bildrutan, närbilden i Flappy eller tillståndsdiagrammet i Pong
cli-theme = Färgerna att rita med
cli-no-formulas = Utelämna steget och dess formler
cli-no-answers = Utelämna utslaget och resultaten
cli-build-up = Utelämna det som hör till senare steg
cli-coordinates = Visa origo, axlar och ankare i Pong
cli-worksheet = Skapa ett arbetsblad att skriva ut, i version A och B, med lösningar i facit
cli-seed = Samma frö ger samma uppgifter
cli-topics = Områdena som ska vara med [standard är alla]
cli-sheets = Om uppgifterna, facit eller båda ska skrivas

error-picture-format = Namnet ”{ $file }” måste sluta på .svg eller .png.
error-no-such-part = Scenen har ingen del ”{ $part }”. Välj bland: { $names }.

## Exporting from the window

export = Exportera…
export-title = Exportera en bild
export-what = Vad som exporteras
export-figure = Spelet
export-close-up = Närbilden
export-diagram = Tillståndsdiagrammet
export-format = Format
export-svg = SVG (skarp i alla storlekar)
export-png = PNG (för presentationer)
export-include = Ta med
export-formulas = Formler
export-answers = Svar
export-faulty-verdict = Felaktig regel: { $verdict }
export-exact-verdict = Exakt regel: { $verdict }
export-preview = Förhandsvisning av bilden
export-answers-hidden = Svaren är dolda på skärmen, så de är dolda även i bilden.
export-picture = Spara bilden
export-frames = Spara tabellen över bildrutor (CSV)
worksheets = Arbetsblad…
worksheets-title = Gör ett arbetsblad
worksheet-about = Version A och B, var och en med lösningar. Samma frö ger samma uppgifter.
worksheet-seed = Frö
worksheet-topics = Områden
worksheet-sheets-both = Uppgifter och facit
worksheet-sheets-problems = Bara uppgifter
worksheet-sheets-key = Bara facit
file-kind-svg = SVG-bild
file-kind-png = PNG-bild
file-kind-csv = CSV-tabell
