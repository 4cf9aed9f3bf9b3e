
## Lessons

screen-lessons = Лекције
all-lessons = Све лекције
class-1 = Први час: круг и ивица
class-2 = Други час: правоугаоници и зидови
class-3 = Трећи час: одбијања и грешке
own-lessons = Твоје лекције
open-lesson = Отвори лекцију…
lesson-place = Лекција { $number } • { $title }
page-of = Страна { $page } од { $pages }
tasks-solved = { $solved } од { $tasks }
the-rule = Откривено правило
explore-probe = Истражи у Сонди
explore-flappy = Истражи у игри Flappy
explore-pong = Истражи у игри Pong
teacher-mode = За наставнике
teacher-notes = Белешке за наставника
save-to-print = Сачувај за штампу

task-predict = Предвиди
task-drag = Превуци
task-choose = Изабери
task-step = Корачај
task-diagram = Попуни
task-number = Израчунај
task-why = Објасни
task-code = Напиши код
your-words = Твој одговор, својим речима
why-done = Готово
why-kept = Твој одговор је сачуван за наставника. Још можеш да га мењаш.
other-version = Друга верзија
given-code = Дато
one-solution = Један начин да се напише
code-task-invitation = Ти си на реду
code-task-about = Измени код у уређивачу. Проверава се док куцаш.
pane-task = Задатак
pane-code = Код
try-again = Покушај с новим бројевима
previous-line = Претходни ред
new-numbers = С новим бројевима
new-circle = Круг има центар у тачки ${ $centre }$ и полупречник ${ $r }$.
new-edge = Ивица иде од ${ $from }$ до ${ $to }$.
new-rect = Горње лево теме правоугаоника је ${ $corner }$. Ширина му је ${ $w }$, а висина ${ $h }$.
new-travel = За један фрејм круг се помери за ${ $travel }$.
new-court = Терен је широк ${ $width }$ и висок ${ $height }$. Лопта је квадрат странице ${ $s }$, а $(b_x; b_y)$ је њено горње лево теме.
new-paddles = Сваки рекет је широк ${ $w }$ и висок ${ $h }$. Њихова горња лева темена су ${ $left }$ и ${ $right }$.
new-ask-offset = Колико је центар удаљен од праве на којој лежи ивица?
new-ask-d = Померај круг дуж ивице док не буде само додиривао један њен крај. Колико је тада центар иза тог краја? Та дужина је $d$.
new-ask-first-limit = Померај круг дуж ивице. Које је најмање ${ $along }$ при ком круг још додирује ивицу?
new-ask-second-limit = Померај круг дуж ивице. Које је највеће ${ $along }$ при ком круг још додирује ивицу?
new-ask-image = Где пада центар када се преслика преко праве $y = x$?
new-ask-far-corner = Где је доње десно теме?
new-ask-bottom-contact = Колико је $b_y$ када лопта тек додирне доњи зид?
new-ask-right-goal = Колико је $b_x$ када лопта тек додирне десну страну терена?
new-ask-left-face = Колико је $b_x$ када лопта тек додирне предњу страну левог рекета?
new-ask-right-face = Колико је $b_x$ када лопта тек додирне предњу страну десног рекета?
new-ask-range-top = Које је најмање $b_y$ при ком лопта може да додирне леви рекет?
new-ask-range-bottom = Које је највеће $b_y$ при ком лопта може да додирне леви рекет?
new-ask-distance = Колико је растојање између центара?
new-ask-reach = Колико би било растојање између центара када би се кругови тек додиривали?
new-ask-shared-width = Колико је широк заједнички део два правоугаоника?
new-ask-first-contact = Фрејм траје од $t = 0$ до $t = 1$. За које $t$ круг први пут додирне правоугаоник?
answer = Одговор
answer-x = Прва координата
answer-y = Друга координата
check = Провери
this-frame = То је овај фрејм
hint = Савет
show-answer = Покажи решење
arrow-top = Лопта иде **{ $heading }** и удара у **горњи зид**. Куда даље?
arrow-bottom = Лопта иде **{ $heading }** и удара у **доњи зид**. Куда даље?
arrow-left-paddle = Лопта иде **{ $heading }** и удара у **леви рекет**. Куда даље?
arrow-right-paddle = Лопта иде **{ $heading }** и удара у **десни рекет**. Куда даље?

reply-right = Тачно.
reply-empty-box = Прво упиши број у свако поље.
reply-wrong-number = Није баш. Упореди са сликом и пробај опет.
reply-wrong-value = Није баш тако. Израчунај још једном.
reply-empty-words = Прво напиши одговор.
reply-wrong-choice = Није то. Пробај друго.
reply-not-there = Још није ту. Тражи даље.
reply-found-already = То место већ имаш. Нађи друго.
reply-too-early = Још не. Иди даље.
reply-too-late = Већ се десило. Врати се до првог таквог фрејма.
reply-nothing-flipped = Ништа се није променило, па лопта само прође.
reply-both-flipped = Обрнута су оба смера, па се лопта враћа истим путем. Само је један водио ка површини.
reply-wrong-part-flipped = Требало је обрнути други смер. Лопта и даље иде ка површини и пролази кроз њу.

summary = Извештај за предају
summary-line = Решено { $solved } од { $tasks } • погрешних одговора { $wrong } • савета { $hints } • приказаних решења { $shown }
save-progress = Сачувај мој рад као датотеку
notice-progress-opened = Напредак је учитан.
your-name = Име
copy-summary = Копирај
forget-progress = Обриши за новог ученика
forget-warning = Ово брише име и резултате свих лекција на овом уређају, уклања белешке за наставника из твојих лекција овде и искључује режим за наставнике. Ако извештај треба предати, прво га копирај или сачувај.
forget-keep = Задржи
forget-confirm = Обриши напредак
share-from-page = Почни од стране { $page }
share-for-pupils = За ученике
share-with-notes = Са белешкама за наставника
shared-course-lesson = Отвара лекцију „{ $title }“ на страни { $page }.
shared-without-notes = Садржи лекцију „{ $title }“, од стране { $page }, без белешки за наставника.
shared-with-notes = Садржи лекцију „{ $title }“, од стране { $page }, са белешкама за наставника. Није за ученике.
shared-probe = Садржи сцену из Сонде.
shared-flappy = Садржи партију игре Flappy, у тренутном фрејму.
shared-pong = Садржи партију игре Pong, у тренутном фрејму.
shared-mystery = Садржи загонетку, без имена правила.
earlier-work = Ранији рад
earlier-work-about = Оно што су заменили датотека, веза или други прозор. Чува се последњих 20.
earlier-progress = Напредак у лекцијама
earlier-frames = Фрејмова: { $frames }
notice-put-aside = Оно што је било овде налази се у менију, под „Ранији рад“.
notice-typed-backwards = Поља чувају твоје бројеве. Доказ броји од горњег левог угла, па крајеве узима обрнутим редом.
two-paragraphs = { $first }{ "\u000A\u000A" }{ $cause }
two-sentences = { $first } { $cause }

## Errors in lessons and stored files. These are plain text, with no formulas.

error-set-aside = { $cause } Датотека је склоњена као { $file } и започета је нова.
error-left-alone = { $cause } Датотека остаје каква јесте, а измене се неће чувати.
error-mystery-damaged = Кључ „mystery“ је оштећен. Њега уписује само Nearmiss.
error-packed-damaged = Кључ „{ $key }“ је оштећен или превелик.
error-progress-has-no-scene = { $file } је напредак ученика и не садржи сцену.
error-text-too-long = Текст је предугачак. Највећи број знакова је { $most }.
error-formula-too-long = Формула је предугачка. Највећи број знакова је { $most }.
error-lone-dollar = Формули недостаје завршни знак долара.
error-bad-formula = Формула „{ $text }“ не може да се прикаже. Провери заграде и знаке.
note-missing-glyphs = У фонтовима недостаје { $signs }, па се уместо тога црта квадратић.
note-answer-off-figure = Један одговор је ван слике када се страна отвори, па ће ученик можда морати да помери приказ да би стигао до њега.
error-too-many-items = „{ $key }“ има превише ставки. Граница је { $most }.
error-first-page-needs-scene = Прва страна мора да има сцену: [page.probe], [page.flappy] или [page.pong].
error-lesson-game-too-long = Игра је предуга за лекцију. Највећи број фрејмова је { $most }.
error-task-needs-scene = Задатак „{ $kind }“ тражи сцену ове врсте: { $names }.
error-no-such-quantity = Сцена на овој страни нема „{ $name }“.
error-wrong-answer = Наведени одговор је погрешан. Сцена даје { $right }.
error-wrong-is-right = Ово је наведено као погрешан одговор, а тачно је.
error-answer-fails-conditions = Наведени одговор је погрешан: не испуњава услове из „until“.
error-solved-at-start = Задатак је решен већ на почетку сцене.
error-place-twice = Ово место је наведено двапут.
error-too-few-choices = Задатак „choose“ тражи бар два понуђена одговора.
error-other-choice-right = Наведени одговор је погрешан или није једини тачан. Сцена даје одговор број { $right }.
error-no-choice-right = Наведени одговор је погрешан, а ни остали понуђени нису тачни.
error-never-happens = „{ $name }“ се у овој сцени никад не дешава.
error-lone-fence = Блоку кода недостаје завршни ред са три обрнута апострофа.
error-code-needs-judge = Задатку врсте „code“ треба „test“ или листа „calls“.
error-solution-fails = Решење не пролази. { $cause }
error-stub-passes = Почетни код већ пролази, па нема шта да се напише.
error-answer-too-long = То је предуго за један одговор. Граница је { $kilobytes } kB.

## What is said of the code on a lesson's page. These are plain text too.

listed-right = Тачно
listed-right-about = Сваки позив је дао оно што треба.
listed-wrong = Погрешних позива: { $wrong } од { $calls }
listed-differs = { $call } даје { $given }, а треба да врати { $wanted }.
listed-stopped = Позив { $call } није стигао до краја. { $cause }
listed-no-return = Функција даје None када се заврши без наредбе return.
listed-unwritten = Овде још нема кода.
listed-right-so-far = За сада тачно
listed-right-so-far-about = Ради све што ова страна тражи.
listed-not-yet = Још није тачно
listed-see-figure = Слика показује сцену у којој греши.
listed-in-earlier-code = Ово је у датом коду или у функцији са неке раније стране, па погледај шта јој прослеђујеш.

one-solution-about = Затвори ово, па напиши самостално.
save-progress-about = Предај ту датотеку, или је отвори на другом рачунару.
save-progress-nameless = Прво упиши своје име, да наставник зна чија је датотека.
code-stands-in = Још треба урадити страну { $pages }. Дотле је овде замењује готов код.

new-bird-rises = Центар птице је на висини $c_y = { $y }$. У сваком фрејму се попне за { $speed }.
new-bird-sinks = Центар птице је на висини $c_y = { $y }$. У сваком фрејму се спусти за { $speed }.
new-ball = Лопта је у ${ $at }$, а стање јој је сада { $heading }. Брзина јој је { $speed }, а програм је исти као пре.
new-ask-next-bird-y = Колико је $c_y$ један фрејм касније?
new-ask-next-ball-x = Колико је $b_x$ у следећем фрејму?
new-ask-next-ball = Где је лопта у следећем фрејму?
