# Errors in a Python program. These are plain text, with no formulas.

## Where

python-at-line = Rad { $line }: { $cause }
python-named-at-line = Rad { $line }, { $name }: { $cause }
python-in-call = I anropet: { $cause }
python-named-in-call = I anropet, { $name }: { $cause }

## Syntax

python-syntax = Python kan inte läsa ”{ $text }”.
python-unclosed = Parentesen { $text } stängs aldrig.
python-unclosed-text = En text saknar avslutande citattecken.
python-colon-needed = Raden behöver ett kolon i slutet.
python-single-equals = Ett = ger ett namn ett värde. Skriv == för att jämföra.
python-reversed-sign = Likhetstecknet kommer sist: skriv <= eller >=.
python-and-or = I Python skrivs && som ”and” och || som ”or”.
python-bars = Skriv abs(a) i stället för |a|.
python-strange-sign = Tecknet { $signs } finns inte i Python.
python-pasted = Sådana tecken följer med kod som klistras in från ett dokument eller en webbsida. Skriv citattecken, streck och mellanslag på nytt.
python-indent-needed = Efter en rad som slutar med kolon måste nästa rad vara indragen.
python-indent-wrong = Indraget stämmer inte med raderna ovanför.
python-tabs = Tabbar och mellanslag är blandade. Gör indrag med bara mellanslag.
python-outside-function = ”{ $text }” hör hemma i en funktion. Skriv en def-rad ovanför och gör ett indrag.
python-outside-loop = ”{ $text }” hör hemma i en loop.
python-given-twice = ”{ $text }” anges två gånger.
python-no-outer-variable = Ingen funktion runt den här har en variabel ”{ $text }”.
python-call-needs-value = Anropet måste sluta med något som har ett värde.

## Names and calls

python-missing-name = { $name } har inget värde. Kontrollera stavningen, eller lägg till en rad som börjar med ”{ $name } =” och ger det ett.
python-other-case = { $name } har inget värde, men { $meant } har det. Python skiljer på stora och små bokstäver.
python-unbound = { $name } används innan funktionen har gett det ett värde. Börja funktionen med ”global { $name }” för att ändra en variabel utanför den.
python-no-attribute = { $kind } har inget som heter { $name }.
python-not-in-math = math har inget som heter { $name }.
python-read-only = { $name } går inte att sätta på ett värde av typen { $kind }.
python-not-callable = Ett värde av typen { $kind } går inte att anropa. Skriv * före parentesen för att multiplicera.
python-too-many = { $function } får för många värden: { $given }, men tar { $most }.
python-too-few = { $function } får inget värde för { $name }.
python-no-parameter = { $function } har ingen parameter som heter { $name }.
python-wrong-count = { $function } får fel antal värden.
python-default-first = { $name } saknar standardvärde och måste därför stå före fälten som har ett.
python-raised = Programmet kastade { $text }.

## Types

python-operands = { $sign } fungerar inte mellan { $left } och { $right }.
python-slip-caret = Skriv ** och inte ^ för upphöjt till.
python-slip-none = En funktion som slutar utan return ger None.
python-slip-uncalled = Skriv () efter namnet för att anropa en funktion.
python-wrong-kind = Ett värde av typen { $kind } fungerar inte här.
python-number-needed = Här behövs ett tal, inte { $kind }.
python-whole-needed = Här behövs ett heltal, inte { $kind }.
python-decimal-for-whole = Här behövs ett heltal, inte en float. int(…) gör ett.
python-text-needed = Här behövs en text, inte { $kind }.
python-pair-needed = Här behövs ett par av tal, och detta värde av typen { $kind } är inte det.
python-rect-needed = Här behövs en Rect, inte { $kind }.
python-no-items = Ett värde av typen { $kind } har inga element att hämta på det här sättet.
python-unchangeable = Elementen i ett värde av typen { $kind } går inte att ändra.
python-unhashable = Ett värde av typen { $kind } kan inte vara en nyckel eller ligga i en mängd.

## Values

python-by-zero = Här divideras det med noll.
python-negative-root = Ett negativt tal har ingen kvadratrot. Testa det innan du drar roten.
python-complex = Roten drogs ur ett negativt tal, vilket ger ett komplext tal. Testa om talet är negativt innan du drar roten.
python-overflow = Talet är för stort för en float.
python-bad-value = { $function } fungerar inte med det här värdet.
python-no-direction = En vektor med längden noll har ingen riktning.
python-zero-step = Steget kan inte vara noll.
python-empty = { $function } får inget att välja bland.
python-index = Det finns inget element { $index }: längden är { $length }, och räkningen börjar på 0.
python-no-key = Det finns ingen nyckel { $key }.
python-no-item = { $item } finns inte bland elementen.
python-no-more = Det finns inga fler element.
python-unpack-few = Det är för få värden för namnen: { $given } i stället för { $wanted }.
python-unpack-many = Det är för många värden för namnen: fler än { $wanted }.
python-dict-changed = Ordboken ändrade storlek medan loopen gick igenom den.

## Outside the subset

python-unsupported = Nearmiss kör inte ”{ $text }”.
python-opaque = Här behövs ett värde från ”{ $text }”, som Nearmiss inte kör. Skriv ett tal i stället.
python-several-bases = Nearmiss kör inte en klass som har mer än en basklass.
python-set-order = Nearmiss går inte igenom en mängd, eftersom ordningen inte är bestämd. Använd en lista eller sorted.
python-is = Om ”is” gäller mellan lika värden är en slump. Skriv ==.

## Budgets

python-too-long = Programmet är längre än { $size } kB.
python-too-nested = Här är för mycket nästlat. Dela upp det på flera rader.
python-too-slow = Koden stoppades eftersom den tog för många steg. Finns det en loop som aldrig tar slut?
python-too-deep = Koden stoppades eftersom anropen gick för djupt. Anropar en funktion sig själv utan slut?
python-too-much-memory = Koden stoppades eftersom den behöver för mycket minne.
python-too-large = Koden stoppades eftersom ett tal blev för stort.
