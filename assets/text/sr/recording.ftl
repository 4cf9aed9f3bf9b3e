# Recordings of real games, and their audit.

recorded-line = реда { $line }
recorded-line-in = реда { $line } у { $file }
recorded-the = { $noun ->
        [circle] круг
        [ellipse] овал
       *[rect] правоугаоник
        [polygon] многоугао
        [line] потез
        [image] лик
        [text] текст
    } из { $cause }
recorded-edge = { $side ->
       *[left] леви руб прозора
        [top] горњи руб прозора
        [right] десни руб прозора
        [bottom] доњи руб прозора
    }

recorded-bounced = Одбија се о { $cause }
recorded-ended-on-contact = Крај при удару у { $cause }
recorded-passed-through = Пролази кроз { $cause }
recorded-stuck = Заглављује се уз { $cause }
recorded-ignored-overlap = Тоне у { $cause }
recorded-turned-in-the-open = Окреће се { $gap } px пре било чега
recorded-ended-in-the-open = Крај { $gap } px пре било чега

recorded-touch = У овом фрејму се тек додирују.
recorded-overlap = У овом фрејму се преклапају за { $depth } px.
recorded-short = У овом фрејму их дели { $gap } px, што је највише око један корак. Игра није нацртала тренутак сусрета.
recorded-only-boxes = У овом фрејму се срећу само њихови оквири. Облике које видиш дели { $gap } px.
recorded-boxes-met = Њихови оквири се срећу, али облици које видиш не.
recorded-open-why = Још { $gap } px недостаје да удари у { $cause }, а корак је само { $step } px.
recorded-passed-through-why = У фрејму { $before } је с једне стране, а већ после једног помераја с друге. Прелази { $step } px по фрејму, а заједно су широки { $width } px, па ниједан фрејм не мора да покаже сусрет.
recorded-stuck-why = Окреће се изнова и изнова, а не излази. Окрета заредом: { $turns }.
recorded-ignored-overlap-why = У овом фрејму се преклапају за { $depth } px, а кретање се наставља као да ту нема ничега.
recorded-late-why = Већ у овом фрејму се преклапају за { $depth } px, али игра то примећује тек касније.

recorded-passed-through-fix = Испитај цео померај, или прави мање кораке.
recorded-stuck-fix = Окрени га само када иде ка унутра, или га прво извуци.
recorded-ignored-overlap-fix = За сваку препреку испитај цео облик, а не само једну његову тачку.
recorded-turned-in-the-open-fix = Испитуј са истим положајем и величином са којима црташ.
recorded-ended-in-the-open-fix = Испитуј облик који црташ, са његовим положајем и величином.

recorded-ending-closed = Игра је затворена.
recorded-ending-exited = Игра се сама завршила.
recorded-ending-crashed = Игра је стала због грешке.
recorded-ending-interrupted = Игра је прекинута са Ctrl+C.
recorded-ending-stopped = Игра је заустављена после траженог броја фрејмова.
recorded-ending-stalled = Игра је заустављена јер више није приказивала фрејмове.
recorded-ending-full = Игра се наставила, али је снимак био пун.
recorded-ending-killed = Игра је нагло прекинута.

error-recording-version = Овај снимак је верзије „{ $text }“, за коју треба новији Nearmiss.
error-recording-damaged = Снимак је оштећен. Сними игру поново.
error-recording-too-long = Снимак може имати највише { $frames } фрејмова, са укупно { $shapes } облика.
error-recording-cut-short = Снимак је прекинут пре првог фрејма. Копирај целу датотеку или поново сними игру.
error-recording-empty = Игра није приказала ниједан фрејм. Мора да отвори прозор и да позове pygame.display.flip() или update().
error-recording-crashed = Игра је стала пре првог фрејма: { $error }
error-recording-has-no-scene = { $file } је снимак. Отвори га у прозору, или употреби „nearmiss audit“.
error-not-a-recording = { $file } није снимак. Направи га помоћу „nearmiss record“.
error-no-python = Python није пронађен. Преузми га са python.org, а затим инсталирај pygame овако: python -m pip install pygame
error-not-python = { $python } се не покреће као Python. Python је на python.org.
error-old-python = { $python } је старији од верзије Python 3.9. Преузми новији са python.org.
error-no-pygame = Python постоји, али недостаје pygame. Инсталирај га овако: { $python } -m pip install pygame
error-recording-over-code = Снимак не сме да замени { $file }. Дај му име које се завршава на .nmrec.
error-recorder-failed = Python није успео да покрене снимач: { $detail }
error-recorder-silent = Python се завршио пре него што је игра почела. Провери да ли у њему ради „import pygame“.
error-line-draws-nothing = Ред { $line } није ништа нацртао. Цртали су ови редови: { $lines }.

file-kind-nmrec = Снимци
cli-record = Покрени PyGame игру без измена и отвори оно што је нацртала
cli-record-game = Python датотека која покреће игру
cli-record-output = Упиши снимак овде и не отварај прозор
cli-record-frames = Заустави игру после оволико фрејмова
cli-record-python = Python којим се покреће
cli-audit = Наброј одбијања и грешке у снимку
cli-audit-file = Снимак
cli-audit-follow = Прати облик који црта овај ред
cli-audit-json = Испиши један ред у формату JSON
audit-frames = { $game }, фрејмова: { $frames }.
audit-following = Пратимо { $cause }.
audit-nothing-to-follow = Није нацртан ниједан облик који би се пратио.
audit-faults = Пронађено грешака: { $count }.
