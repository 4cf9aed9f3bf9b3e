# The My code screen.

error-code-for-other-shapes = Код нема функцију за ове облике.
error-code-fixed-size = Код је написан само за { $name } = { $value }.
error-code-no-ball = Функција мора да врати четири броја: return x, y, dx, dy
error-code-ball-too-far = Функција је вратила број изван ±1000000.

error-code-too-long = Код је предугачак. Граница је { $kilobytes } kB.
error-code-fixed-height = Код је написан за једну висину правоугаоника, а цеви у игри имају разне висине. Додај висину као параметар функције.
error-code-game-too-long = Код је потрошио све кораке дозвољене за једну игру.
error-code-without-rule = За „{ $key }“ је потребно rule = "my-code".
error-code-has-no-scene = { $file } је Python код и нема сцену. Пробај: nearmiss judge { $file }
file-kind-any = Сцене, лекције и Python
file-kind-py = Python програм
shared-code = Отвара овај код на картици „Мој код“.
earlier-lines = { $file }, редова: { $lines }

test-vertical = Круг и вертикална ивица
test-horizontal = Круг и хоризонтална ивица
test-rect = Круг и правоугаоник
test-circles = Два круга
test-boxes = Два правоугаоника
test-pong = Лопта у игри Pong
test-vertical-task = Врати True ако круг са центром (cx, cy) и полупречником r додирује или сече ивицу од (x, y1) до (x, y2).
test-horizontal-task = Врати True ако круг са центром (cx, cy) и полупречником r додирује или сече ивицу од (x1, y) до (x2, y).
test-rect-task = Врати True ако се круг са центром (cx, cy) и полупречником r судара са правоугаоником чије је горње лево теме (x, y), ширина w и висина h.
test-circles-task = Врати True ако се круг са центром (x1, y1) и полупречником r1 судара са кругом чији је центар (x2, y2), а полупречник r2.
test-boxes-task = Врати True ако се два правоугаоника сударају. Сваки има горње лево теме (x, y), ширину w и висину h.
test-pong-task = Врати следеће x, y, dx, dy квадратне лопте са горњим левим теменом (x, y) и страницом s. Одбија се од зидова на 0 и Y и од два Rect објекта у листи paddles.

code-editor = Python код
code-invitation = Напиши функцију и види где греши
code-or-drop = Или налепи своју, или превуци овамо .py датотеку своје игре. Њен прозор и главна петља се не покрећу.
code-judging = Испробавам…
code-hint = Савет: { $hint }
add-stub = Додај је уместо мене
code-passes = тачно
code-differs = разлика је ствар договора
code-fails = нетачно
called-as = Позив
code-says = Твој код каже
code-says-short = Код
code-truth = У ствари
code-hit = Судар
code-error = Грешка
see-the-proof = Види доказ
gap-of = размак { $length }
path-is-sound = Ова путања је исправна. Превуци лопту за другу.
path-stops = Код стаје због грешке у фрејму { $frame }.
path-waits = Путања лопте се појављује овде кад код проради.
step-through = Ред по ред
next-line = Следећи ред
stop-stepping = Назад на налаз
code-line = Ред { $line }
code-returns = Позив враћа { $value }.
code-printed = Исписано је:
code-cut-short = Приказано је само првих { $count } корака.
pick-a-symptom = Изабери симптом
another-failure = Друга грешка
play-flappy-with-it = Играј Flappy с њим
play-pong-with-it = Играј Pong с њим

rule-my-code = Мој код
code-decides = Одлучује твој код.
edit-the-code = Назад на код
code-no-mistake-yet = Досад није погрешио.
code-right-here = Овде је у праву.
code-wrong-hit = Овде налази судар, и греши.
code-wrong-miss = Овде не налази судар, и греши.
code-moves-ball = Код помера лопту у { $ball }.
code-turns-ball = Код окреће лопту и ставља је у { $ball }.

find-my-bug = Нађи ми грешку
pick-a-symptom-about = Види у нашој игри оно што не ваља у твојој.
record-my-game = Сними моју игру…
record-my-game-about = Покреће је у твом Python окружењу, па пролази кроз оно што је нацртала.
download-recorder = Преузми снимач
download-recorder-about = Покреће твоју игру у твом Python окружењу и прави датотеку коју превучеш овамо.
recorder-how = Стави { $file } поред своје игре и покрени: python { $file } game.py. Затим превуци овамо .nmrec датотеку коју направи.
recorder-running = Снима се { $file }. Играј док не крене наопако, па затвори прозор игре.
back-to-recording = Назад на снимак
recorded-way-back = „Мој код“ води назад на снимак.
recorded-next = Следећи налаз
recorded-previous = Претходни налаз
recorded-verdict = У овом фрејму: { $verdict }.
recorded-pick-another = Притисни још један облик да провериш та два.
recorded-no-faults = Није нађена ниједна грешка.
recorded-how-to = Притисни облик да видиш ред који га је нацртао, да га провериш са другим или да га пратиш.
recorded-follow = Прати га
recorded-is-obstacle = То је препрека
recorded-is-scenery = То је украс
recorded-show-fix = Покажи исправку
recorded-likely = Вероватна грешка: „{ $rule }“
