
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
reply-wrong-number = Није баш. Упореди са сликом и пробај опет.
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
your-name = Име
copy-summary = Копирај
forget-progress = Обриши за новог ученика
forget-warning = Ово брише име и резултате свих лекција на овом уређају. Ако извештај треба предати, прво га копирај или сачувај.
forget-keep = Задржи
forget-confirm = Обриши напредак

## Errors in lessons and stored files. These are plain text, with no formulas.

error-set-aside = { $cause } Датотека је склоњена као { $file } и започета је нова.
error-left-alone = { $cause } Датотека остаје каква јесте, а измене се неће чувати.
error-text-too-long = Текст је предугачак. Највећи број знакова је { $most }.
error-formula-too-long = Формула је предугачка. Највећи број знакова је { $most }.
error-lone-dollar = Формули недостаје завршни знак долара.
error-bad-formula = Формула „{ $text }“ не може да се прикаже. Провери заграде и знаке.
note-missing-glyphs = У фонтовима недостаје { $signs }, па се уместо тога црта квадратић.
note-answer-off-figure = Одговор { $place } је ван слике када се страна отвори, па ће ученик можда морати да помери приказ да би стигао до њега.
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
