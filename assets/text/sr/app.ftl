# Serbian (Cyrillic, ekavian). Model-written, and not reviewed by native speakers.
# Serbian in Latin letters is transliterated from these files.
# Formulas stand between dollar signs, and strong words between double stars;
# src/figure/notation.rs has the whole notation.
# A language that writes 64,4 adds the message: uses-decimal-comma = yes
# If it also writes a thousand as 1.000, it adds: uses-thousands-point = yes

language-name = Српски
uses-decimal-comma = yes
uses-thousands-point = yes

## Verdicts and answers

verdict-miss = Нема додира
verdict-touch = Додир
verdict-overlap = Преклапање
yes = да
no = не
answer-yes = Да
answer-no = Не
# Between a formula in letters and the same formula in this scene's numbers.
here = овде
answers-covered = Шта мислиш?

## Circle and edge

edge-too-far = Предалеко од праве ивице.
edge-clears-end = Близу праве, али не дотиче { $end }.
edge-touches-end = Круг таман дотиче { $end }. Додир је судар.
edge-touches-side = Кружница таман дотиче ивицу. Додир је судар.
edge-overlaps = Ивица залази у круг.
edge-nan = Корен је NaN, па испада да нема додира.

edge-strip-title = Довољно близу праве?
edge-strip-inside = Центар је у траци, па круг допире до праве на којој је ивица. Ивицу ипак може да промаши.
edge-strip-outside = Центар је ван траке: растојање до праве веће је од полупречника.
edge-slide-title = Помери круг тако да само додирује { $end }
edge-slide = Задржи { $kept } и померај круг. Центар стаје у { $centre }, за $d$ даље од { $end }.
edge-slide-already = Круг је већ ту: центар му је за $d$ даље од { $end }.
edge-slide-never = Колико год да се помера, круг не допире до праве, па никад не додирује { $end }.
edge-root-title = Питагора у троуглу { $triangle }
edge-root = Угао код $M$ је прав, а { $end } је на кружници са центром { $centre }, па је хипотенуза $r$.
edge-root-flat-across = Троугао је спљоштен: цео полупречник одлази на растојање до праве, па за $d$ не остаје ништа.
edge-root-flat-along = Троугао је спљоштен: центар је на правој, па цео полупречник одлази на $d$.
edge-root-negative = Катета не може бити дужа од хипотенузе. Број под кореном је негативан.
edge-no-root-title = Нема троугла за Питагорину теорему
edge-root-question = Шта Питагора каже о $d$?
edge-out-of-reach = ван домашаја
edge-no-limits = нема граница
edge-no-d = нема ни троугла ни $d$
edge-other-end-title = Исто и код { $end }
edge-other-end = Померен на другу страну, круг само додирује { $end }. Тај троугао има исте странице, па и исто $d$.
edge-other-end-never = Тачка { $end } је на истој правој, па је и она ван домашаја.
edge-limits-title = Да ли је центар између граница?
edge-limits-between = Строго је између њих, па је део ивице унутар круга.
edge-limits-on = Тачно је на граници: једна заједничка тачка.
edge-limits-grazing = Јесте, и $d = 0$, па кружница додирује ивицу у једној тачки.
edge-limits-outside = Прешао је границу, па круг дотиче праву, али не и ивицу.
edge-limits-none = Без $d$ нема ни граница. Кад је центар оволико далеко од праве, нема судара.

## The fold

fold-title = Пресавиј по $y = x$
fold = Пресавијање замењује места за $x$ и $y$ и чува сва растојања, па и исход. Пошто $y$ расте надоле, оса симетрије иде надоле удесно.
fold-back-title = Врати назад: директна формула
fold-back = То је тест за вертикалну ивицу у коме су $x$ и $y$ заменили места, па програму пресавијање не треба.
fold-play = Савиј
fold-slider = Колико је раван пресавијена

## Circle and rectangle

rect-misses = Центар је споља, а круг не дотиче ивице.
rect-touches = Додирују се само рубови. Додир је судар.
rect-overlaps = Ивица залази у круг.
rect-holds-centre = Центар је унутар правоугаоника.
rect-inside-title = Центар унутра?
rect-inside = Ако је центар унутра, то је преклапање, без обзира на ивице.
rect-not-inside = Морају да важе оба услова, а није тако. Зато одлучују четири ивице.
rect-left-edge = Лева ивица
rect-top-edge = Горња ивица
rect-right-edge = Десна ивица
rect-bottom-edge = Доња ивица
ask-left-edge = Дотиче леву ивицу?
ask-top-edge = Дотиче горњу ивицу?
ask-right-edge = Дотиче десну ивицу?
ask-bottom-edge = Дотиче доњу ивицу?
rect-not-asked = Ово правило прескаче ту проверу, па овде не може да примети судар.
rect-never-asked = прескочено
open-edge = Отвори доказ
whole-rectangle = Цео правоугаоник

## Ball, walls and paddles

surface-top = Горњи зид
surface-bottom = Доњи зид
surface-left-paddle = Леви рекет
surface-right-paddle = Десни рекет
surface-left-goal = Леви гол
surface-right-goal = Десни гол
ask-top = Уз горњи зид?
ask-bottom = Уз доњи зид?
ask-left-paddle = Уз леви рекет?
ask-right-paddle = Уз десни рекет?
ask-left-goal = На левом голу?
ask-right-goal = На десном голу?

ball-flies = Лопта ништа не додирује и лети даље.
ball-flips-horizontal = { $surface }: обрће се само хоризонтални смер.
ball-flips-vertical = { $surface }: обрће се само вертикални смер.
ball-flips-both = { $surface }: ово правило обрће оба смера.
ball-flips-twice = Два додира у истом фрејму: обрћу се оба смера.
ball-goal = { $surface }: поен за противника.
ball-heads-away = { $surface }: додир, али се лопта удаљава.
ball-unnoticed = { $surface }: додир, али га ово правило не види.
ball-overlaps = { $surface }: лопта је ушла предубоко. Тачан Pong то не допушта.
ball-overlaps-unnoticed = { $surface }: предубоко је, али правило то не примећује.
ball-wedged = Приклештена уз зид, лопта иде само у страну.

check-top = Да ли је врх лопте уз зид?
check-bottom = Да ли је дно лопте, за $s$ испод сидра, уз зид?
check-left-goal = Да ли је лева страна лопте на гол-линији?
check-right-goal = Да ли је десна страна лопте, за $s$ од сидра, на гол-линији?
check-paddle = Уз лице рекета и у његовој висини?
check-paddle-back = Уз полеђину рекета и у његовој висини?
check-paddle-end = Уз крај рекета и у линији с њим?
check-paddle-overlap = Да ли је лопта у рекету, и по ширини и по висини?
check-past-wall = Да ли је лопта ушла у зид?
check-past-goal = Да ли је лопта на гол-линији или иза ње?
check-flips-horizontal = Лопта иде ка тој површини, па се обрће хоризонтални смер.
check-flips-vertical = Лопта иде ка тој површини, па се обрће вертикални смер.
check-always-flips-horizontal = Ово правило тада обрће хоризонтални смер, куда год да лопта иде.
check-always-flips-vertical = Ово правило тада обрће вертикални смер, куда год да лопта иде.
check-flips-both = Ово правило обрће оба смера, а треба само један.
check-scores = Противник осваја поен.
check-heads-away = Лопта се удаљава, па се ништа не обрће.
check-wedged = Лопта је приклештена, па се ништа не обрће.
check-overlaps = Лопта је већ прошла место додира.
check-unnoticed = Додир постоји, али га ово правило не види.

heading-up-left = Горе-лево
heading-up-right = Горе-десно
heading-down-left = Доле-лево
heading-down-right = Доле-десно

event-serve = сервис
event-top = врх
event-bottom = дно
event-left-paddle = леви рекет
event-right-paddle = десни рекет
event-paddle-end = крај рекета
event-left-goal = леви гол
event-right-goal = десни гол
event-escaped = излетела
diagram-goal = гол
court-description = Терен, са лоптом у { $ball }.
diagram-description = Дијаграм стања. Стање лопте је { $heading }.

## Flappy

flappy-upper-miss = Не дотиче горњу цев.
flappy-upper-touch = Горња цев. Додир је судар.
flappy-upper-overlap = Птица је ударила у горњу цев.
flappy-lower-miss = Не дотиче доњу цев.
flappy-lower-touch = Доња цев. Додир је судар.
flappy-lower-overlap = Птица је ударила у доњу цев.
flappy-ceiling = Руб птице је дотакао плафон.
flappy-floor = Руб птице је дотакао под.
flappy-ceiling-miss = Не дотиче плафон.
flappy-floor-miss = Не дотиче под.
flappy-tunnel = Али између фрејмова птица је прошла кроз цев.
flappy-tunnels = Пропуштени судари између фрејмова: { $count }
flappy-ceiling-title = Да ли је руб стигао до плафона?
flappy-floor-title = Да ли је руб стигао до пода?
flappy-boundary = Руб је на растојању $r$ од центра.
ask-ceiling = Уз плафон?
ask-floor = Уз под?
flappy-upper-near = Не дотиче горњу цев, али само за { $distance }.
flappy-lower-near = Не дотиче доњу цев, али само за { $distance }.
flappy-flat-hit = Раван ударац: центар је наспрам ове стране, па одлучује растојање до њене праве. Троугао треба само код угла.
near-miss = За длаку!
go-to-near-miss = Последње „за длаку“
go-to-corner = Најближи угао
best-score = рекорд { $score }
final-score = Резултат { $score }
play-again-hint = Enter за нову игру
flappy-description = Flappy. Резултат је { $score }.
flappy-start-steady = За успон држи размак или притисни овде
flappy-start-gravity = За замах притисни размак или овде
flight-steady = Равномерно падање
flight-gravity = Гравитација
obstacle-list = Препреке
obstacle-number = Бр.
obstacle-top = Отвор од
obstacle-bottom = Отвор до
obstacle-nearest = најближа
obstacle-added = додата у фрејму { $frame }
obstacle-dropped = уклоњена у фрејму { $frame }

## Pong

pong-start-one = За почетак притисни W или S, или превуци рекет
pong-start-two = Лево: W и S. Десно: ↑ и ↓. Или превуци.
pong-start-none = За почетак притисни P
pong-left-wins = Леви побеђује!
pong-right-wins = Десни побеђује!
pong-at-start = Фрејм 0 – још се ништа није померило.
pong-serves = Сервис са центра.
pong-escaped = Лопта је излетела са терена.
pong-moved = Лопта се померила за { $distance } по свакој оси, у { $ball }.
last-bounce = Последњи одскок, фрејм { $frame }
no-bounce-yet = Сваки одскок се појављује овде, у бројевима.
court-standard = Цео терен
court-tiny = Мали терен, 16 × 12
players-one = Један играч
players-two = Два играча
players-none = Само рачунар
show-coordinates = Координатни почетак, осе и сидра
table-frame = Фрејм
table-state = Стање
table-event = Догађај

## Settings of the games

settings = Подешавања
setting-radius = Полупречник $r$
setting-gap = Отвор
setting-speed = Брзина
setting-seed = Број стазе
setting-match = Број меча
setting-speed-up = Додатак брзини по ударцу
setting-ball-size = Страна лопте $s$
setting-paddle-speed = Брзина рекета
setting-paddle-width = Ширина рекета $w$
setting-paddle-height = Висина рекета $h$
setting-play-to = Поена за победу (0 = без краја)

## Time

play = Пусти
pause = Пауза
frame-counter = Фрејм **{ $frame }**
timeline = Ток игре
playback-speed = Брзина приказа
pause-at-collisions = Пауза при сваком судару
pin-proof = Задржи доказ и током игре
same-again = Исто поново
replaying = Снимак. Заиграј да преузмеш.
play-recording = Притисни P да пустиш снимак
hold-button = Држи: { $button }
button-flap = Замах
button-left-up = Леви рекет горе
button-left-down = Леви рекет доле
button-right-up = Десни рекет горе
button-right-down = Десни рекет доле
earlier-step = Корак назад
later-step = Корак даље
open-in-probe = Отвори у Сонди
what-if = Шта ако?
what-if-hint = Кликни за измену
what-if-no-players = Нема шта да се мења
what-if-lane = { $button } у фрејму { $frame }

## The Probe

probe-vertical = Вертикална ивица
probe-horizontal = Хоризонтална ивица
probe-rect = Правоугаоник
probe-ball = Лопта, рекет и зидови
step-of = Корак { $step } од { $steps }
snap = Лепи
hit-region = Зона судара
build-up = Поступно
more-options = Још опција
bring-back = Врати у приказ
drag-me = Превуци круг
copy-python = Копирај Python
handle-circle = Круг
handle-radius = Полупречник
handle-obstacle = Препрека
handle-end-a = Крај A
handle-end-b = Крај B
handle-top-left = Горње лево теме
handle-top-right = Горње десно теме
handle-bottom-right = Доње десно теме
handle-bottom-left = Доње лево теме
handle-ball = Лопта
handle-ball-size = Величина лопте
handle-left-paddle = Положај левог рекета
handle-right-paddle = Положај десног рекета
handle-paddle-size = Величина рекета
handle-court-size = Величина терена
figure-description = Слика. { $headline } { $labels }

## Rules

rule-picker = Правило: { $rule }
rule-finds-hit = Ово правило налази судар.
rule-finds-miss = Ово правило не налази судар.
rule-other-end = Правило исто поступа и са овим крајем.

rule-exact = Тачно
rule-exact-about = Слаже се са рачуном на папиру.

rule-bounding-box = Оквир круга
rule-bounding-box-about = Проверава квадрат описан око круга.
rule-bounding-box-cause = Тест уместо круга узима квадрат описан око њега. Углови квадрата штрче ван кружнице, па ударају и у оно што круг не додирује.
rule-bounding-box-cure = Иза краја ивице дозволи само $d = √(r² − [across (c_x − x)]²)$, а не цео полупречник.
bounding-box-slide-title = Помери квадрат тако да само додирује { $end }
bounding-box-slide = Ово правило помера описани квадрат, а он стиже до { $end } пре него што би стигао круг.
bounding-box-root-title = Без Питагоре: правило узима $d = r$
bounding-box-root = То важи за квадрат. За круг треба да буде { $right }.

rule-no-d = Без d
rule-no-d-about = Пита само да ли је центар наспрам ивице.
rule-no-d-cause = Тест пита да ли је центар наспрам ивице. Али и круг чији је центар иза краја ивице може рубом да закачи тај крај.
rule-no-d-cure = Прошири интервал на оба краја за $d = √(r² − [across (c_x − x)]²)$.
no-d-slide-title = Помери центар наспрам { $end }
no-d-slide = Ово правило ту стаје, иако круг још покрива { $end }.
no-d-root-title = Без Питагоре: правило нема $d$
no-d-root = Тако се заборављају углови. Треба да буде { $right }.

rule-left-edge = Лева ивица
rule-left-edge-about = Проверава само леву ивицу.
rule-left-edge-cause = Цеви долазе здесна, па делује да је довољно проверити њихову леву ивицу. Али кад птица уђе у отвор, може да удари у горњу или доњу ивицу цеви.
rule-left-edge-cure = Провери све четири ивице и да ли је центар унутра.

rule-edges-only = Само ивице
rule-edges-only-about = Не пита да ли је центар унутра.
rule-edges-only-cause = Круг који је цео унутар правоугаоника не дотиче ниједну ивицу, па сва четири теста кажу „не“.
rule-edges-only-cure = Провери и да ли је центар унутра.

rule-float = Float
rule-float-about = Исправни кораци, али у покретном зарезу.
rule-float-cause = Тип float не може тачно да запише 64,4. При додиру, због заокруживања центар може да прође почетну проверу, а да под кореном ипак остане сићушан негативан број. Корен је тада NaN (Python јавља грешку), а свако поређење са NaN је нетачно.
rule-float-cure = Рачунај целим бројевима, на пример у милионитим деловима, па се ништа не заокружује.
float-strip = Почетна провера се рачуна у типу float, уз заокруживање.
float-stopped = Почетна провера је рекла „не“, па правило не стиже довде.
float-limit = И граница је float.
float-root = Сваки резултат се заокружује на најближи float.
float-root-negative = Због заокруживања је растојање мало веће од $r$. Корен негативног броја је NaN.
float-limits = Одлучују заокружене границе.
float-limits-nan = Свако поређење са NaN је нетачно, па правило каже да нема додира.

rule-textbook = Уџбеник
rule-textbook-about = Прави цео корак, па проверава једнакости.
rule-textbook-cause = Лопта направи цео корак, па се проверава једнакост. Ако растојање није дељиво брзином, лопта је у једном фрејму испред површине, а у следећем иза ње. Услов $p_y ≤ b_y ≤ p_y + h$ занемарује и то да се лопта пружа за $s$ испод сидра.
rule-textbook-cure = Прави кораке од око једног пиксела, питај да ли је лопта стигла до површине, а не да ли је тачно на њој, и почни интервал од $p_y − s$.

rule-flip-on-overlap = Обрни док је унутра
rule-flip-on-overlap-about = Обрће смер све док је лопта унутра.
rule-flip-on-overlap-cause = Лопта обрће смер у сваком фрејму у коме је унутар рекета. Ако не изађе у једном кораку, рецимо кад уђе с краја рекета, трза се напред-назад. Брза лопта може и да прескочи рекет.
rule-flip-on-overlap-cure = Обрни смер само кад лопта иде ка површини и прави кораке од око једног пиксела.

rule-flip-both = Обрни оба
rule-flip-both-about = При сваком одбијању обрће оба смера.
rule-flip-both-cause = Одбијање обрће и хоризонтални и вертикални смер, па се лопта враћа правом којом је и дошла.
rule-flip-both-cure = Зид обрће само вертикални смер, а лице рекета само хоризонтални.

faulty-rule = Погрешно правило: { $rule }.
faulty-mystery = Тајно правило.
faulty-wrong-here = Овде греши.
faulty-right-here = Овде случајно не греши.
faulty-nearly-right-here = Налази судар, али је тачан исход „{ $verdict }“.
faulty-parts-at = Прву грешку прави у фрејму { $frame }.
faulty-agrees = Засад се слаже са тачним правилом.
faulty-convention-here = Овде се облици само додирују. Ствар је договора да то није судар, а тако ради и PyGame-ов colliderect.
touches-differ = разлика при додиру
false-hits = лажни судари
missed-hits = пропуштени судари
wrong-bounces = погрешна одбијања
failures = грешке
faulty-fails = Правило овде не даје одговор. { $cause }
event-failure = грешка
show-counterexample = Покажи контрапример
go-to-parting = Иди до прве грешке
show-cause = Зашто?
back-to-exact = Врати тачно правило
guess-the-rule = Погоди правило
decision-exact = Одлучује тачно правило
decision-faulty = Одлучује „{ $rule }“
decision-mystery = Одлучује тајно правило
cause-title = Зашто „{ $rule }“ греши
copy-corrected = Копирај исправљени Python

## The gallery

gallery-title = Шта не ваља у мојој игри?
gallery-intro = Изабери оно што видиш у својој игри. Овде ће се то десити за пар секунди, па можеш корак по корак до узрока.
mystery-mode = Загонетка: погоди правило
mystery-any = Било који, насумично
symptom-dies-without-touching = Птица гине, а није додирнула цев.
symptom-clips-corners = Птица закачи угао цеви и преживи.
symptom-sinks-into-pipe = Птица тоне у врх цеви.
symptom-unnoticed-inside = Круг је цео у правоугаонику, а судара нема.
symptom-touch-is-nan = Додир даје NaN или „math domain error“.
symptom-goes-through-paddle = Лопта пролази кроз рекет.
symptom-leaves-the-court = Лопта излеће кроз зид.
symptom-misses-paddle-top = Ударим лопту врхом рекета, а она прође.
symptom-sticks-in-paddle = Лопта се заглави у рекету и тресе се.
symptom-retraces-its-path = Лопта се враћа истим путем.

## The window

screen-probe = Сонда
screen-flappy = Flappy
screen-pong = Pong
screen-my-code = Мој код
menu = Мени
close = Затвори
dismiss = Склони
language = Језик
text-size = Величина текста и линија
theme = Боје
theme-light = Светле
theme-dark = Тамне
theme-high-contrast = Јак контраст
reduce-motion = Мање анимација
key-space = Размак
file-kind-toml = Nearmiss сцена или лекција

action-next = Даље
action-back = Назад
action-play-pause = Пусти или стани
action-play-again = Играј опет
action-next-frame = Фрејм даље
action-previous-frame = Фрејм назад
action-next-event = Догађај даље
action-previous-event = Догађај назад
action-nudge = Помери ручицу за 1
action-nudge-ten = Помери је за 10
action-pan = Помери поглед
action-zoom-in = Увећај
action-zoom-out = Умањи
action-fit = Прикажи све
action-undo = Опозови
action-redo = Понови
action-reset = Изнова
action-hide-answers = Сакриј решења
action-open = Отвори…
action-save = Сачувај…
action-full-screen = Цео екран
action-help = Помоћ

help-everywhere = Свуда
help-probe = У Сонди
help-games = У играма
help-dragging = У Сонди превуци облик да га помериш, а позадину да помериш приказ. Зумирај точкићем или са два прста. Tab бира ручицу.
help-stepping = Тастер који држиш током једног корака важи као улаз за тај фрејм. Исто раде и дугмад „Држи“.

notice-copied = Копирано.
notice-saved = Сачувано: { $file }.
notice-wrong-guess = Није то. Дођи до корака у коме греши и погледај провере.

## The command line

cli-about = Геометрија судара: играј, паузирај и докажи. Без наредбе отвара прозор.
cli-file = Датотека сцене или лекције
cli-lang = Језик одговора
cli-explain = Прикажи тест два облика корак по корак
cli-circle = Круг: центар и полупречник
cli-rect = Правоугаоник: горње лево теме, ширина и висина
cli-rule = Правило по коме се одлучује
cli-json = Испиши један JSON објекат
cli-trace = Испиши сцену игре као CSV, по један ред за сваки фрејм
cli-frames = Последњи фрејм за испис [подразумевано 600, или колико их је у датотеци]
cli-check = Провери исправност датотека
cli-file-is-valid = { $file }: исправна
cli-verdict = Исход: { $verdict }. { $summary }
cli-faulty-rule = „{ $rule }“ је погрешно правило. Тачан исход је: { $verdict }.

## Errors. These are plain text, with no formulas.

error-in-file = { $file }: { $cause }
error-in-line = { $file }, ред { $line }: { $cause }
error-in-flag = --{ $flag }: { $cause }
error-not-a-number = „{ $text }“ није број.
error-too-large = Број „{ $text }“ је превелик. Граница је ±1000000.
error-ambiguous-number = „{ $text }“ може да значи { $large } или { $small }. Напиши оно на шта мислиш.
note-rounded = Број „{ $text }“ је заокружен на шест децимала: { $value }.
note-decimal-comma = Број „{ $text }“ је прочитан као децималан: { $value }. Ако зарез одваја хиљаде, изостави га.
note-rounding-decides = { $cause } Облици су толико близу додира да заокруживање може да одлучи исход.
error-negative-radius = Полупречник не може бити негативан.
error-rule-does-not-apply = Правило „{ $rule }“ овде не важи. Изабери једно од: { $names }.
error-no-counterexample = Правило се не може преварити препреком ове величине.
error-not-a-game = { $file } није игра. За trace је потребна табела [flappy] или [pong].
error-output = Испис није успео: { $detail }

error-cannot-read = Читање датотеке { $file } није успело. { $cause }
error-cannot-write = Чување датотеке { $file } није успело. { $cause }
error-io-not-found = Нема такве датотеке ни фасцикле.
error-io-denied = Приступ није дозвољен.
error-io-full = Диск је пун.
error-io-folder = То је фасцикла.
error-io-other = { $detail }
error-no-dialog = Прозор за избор датотеке не може да се отвори; на систему Linux треба му desktop portal или zenity. Датотеку ипак можеш да отвориш ако је превучеш у прозор.
error-no-display = Nearmiss није нашао екран за свој прозор. Веб страница nearmiss.html ради у прегледачу, а командама из „nearmiss --help” екран није потребан.
error-no-graphics = За Nearmiss је потребан графички управљачки програм са OpenGL 2.1 или новијим, а он није могао да се покрене. Пробај веб страницу nearmiss.html у прегледачу.

error-file-too-large = Датотека је превелика. Граница је { $megabytes } MB.
error-too-many-keys = Датотека има превише кључева. Дозвољено је највише { $most } знакова „=”, „.” и отворених витичастих заграда.
error-too-many-lists = Датотека има превише листа. Дозвољено је највише { $most } отворених угластих заграда.
error-not-utf8 = Датотека није UTF-8 текст. Сачувај је у кодирању UTF-8.
error-syntax = Ово није исправан TOML: { $detail }.
error-bare-comma = Децимални зарез овде тражи наводнике. Напиши 2.5 или "2,5".
error-curly-quote = Типографски наводник { $signs } не може да отвори ни да затвори текст. Користи прави наводник, ", и пиши датотеку у обичном уређивачу текста.
error-stray-sign = Знак { $signs } може да стоји само у тексту, под наводницима.
error-backslash = Између двоструких наводника TOML тумачи обрнуту косу црту као посебан знак. Текст који садржи LaTeX стави под једноструке наводнике: '…', или '''…''' ако има више редова или апостроф.
error-single-brackets = [{ $name }] сваки пут тражи двоструке заграде: [[{ $name }]].
error-no-format = Први ред треба да буде: format = 1
error-newer-format = Датотека има формат { $format } и тражи новији Nearmiss.
error-no-scene = Датотека мора да има једну од табела [probe], [flappy] и [pong].
error-two-scenes = Датотека садржи једну сцену, а ово је друга.
error-unknown-key = Овде не постоји кључ „{ $text }“. { $cause }
error-unknown-name = Назив „{ $text }“ није познат. { $cause }
error-did-you-mean = Да ли мислиш на „{ $name }“?
error-choose-from = Изабери једно од: { $names }.
error-key-twice = Кључ „{ $key }“ је наведен двапут.
error-missing-key = Недостаје „{ $key }“.
error-keys-clash = „{ $other }“ и „{ $one }“ не могу бити у истој сцени.
error-expected-table = „{ $key }“ треба да буде табела.
error-expected-list = „{ $key }“ треба да буде листа, у угластим заградама.
error-expected-text = „{ $key }“ треба да буде текст, под наводницима.
error-expected-flag = „{ $key }“ треба да буде true или false.
error-expected-number = „{ $key }“ треба да буде број.
error-expected-count = „{ $key }“ треба да буде цео број од { $least } до { $most }.
error-expected-form = „{ $key }“ треба да има облик { $form }.
error-too-many-values = „{ $key }“ има превише вредности за облик { $form }. Ако је зарез децимални, напиши 64.4 или "64,4".
error-input-backwards = Улаз не може да се заврши у фрејму { $last }, пре свог почетка у фрејму { $first }.

error-not-positive = „{ $key }“ мора бити веће од 0.
error-negative-speed-up = „speed_up“ не може бити негативно.
error-court-too-low = Терен мора бити виши од лопте.
error-left-paddle-outside = Леви рекет мора бити унутар терена.
error-right-paddle-outside = Десни рекет мора бити унутар терена.
error-paddles-too-close = Размак између рекета мора бити шири од лопте.
error-ball-outside = Лопта на почетку мора бити унутар терена.
error-ball-in-paddle = Лопта на почетку не сме да се преклапа са рекетом.
error-gap-too-narrow = Отвор мора бити већи од птице, дакле већи од два полупречника.
error-gap-too-tall = Отвор не може бити виши од неба.
error-gap-outside = Отвор цеви { $pipe } није између плафона и пода.
error-bird-outside = Птица на почетку мора бити између плафона и пода.
error-pipes-too-close = „spacing“ мора бити веће од „pipe_width“.
error-too-fast = Брзина не може бити већа од растојања од руба птице до леве стране.
error-too-many-pipes = Превише је цеви. Највише их може бити { $most }, у листи или на екрану.
