## Links and saved pages

action-copy-link = Копирај линк
action-save-page = Сачувај као веб-страницу
cli-file-or-link = Датотека са сценом или лекцијом, или линк
notice-link-copied = Линк је копиран.
notice-link-copied-local = Линк је копиран. Његова адреса је датотека на овом рачунару. На другом рачунару налепи га у прозор програма Nearmiss.
notice-link-copied-bare = Линк је копиран. Отвара се тако што се налепи у прозор програма Nearmiss, на рачунару или у прегледачу.
notice-downloaded = Датотека { $file } је послата у преузимања прегледача.
error-link-damaged = Линк је оштећен или непотпун. Затражи га поново или затражи датотеку.
error-link-newer = За овај линк је потребан новији Nearmiss.
error-link-too-large = Линк је превелик. Граница је { $characters } знакова, односно { $megabytes } MB после распакивања.
error-in-link = Садржај линка не може да се отвори. { $cause }
error-too-large-to-share = Ово је превелико за линк или веб-страницу. Сачувај га као датотеку.

## The desktop

file-kind-html = Веб-страница
error-worksheet-format = Радни лист је веб-страница, па назив „{ $file }“ мора да се завршава са .html. За PDF одштампај страницу из прегледача.
error-clipboard = Ништа није копирано: привремена меморија није доступна. Покушај поново.
error-no-library = Прозору је потребна библиотека која није инсталирана. На систему Debian или Ubuntu покрени: sudo apt install { $packages }

## The browser

spoken-on = укључено
spoken-exit = Крај програма Nearmiss. Тастер Tab води на остатак странице.
error-browser-clipboard = Ништа није копирано: прегледач то није дозволио.
error-browser-file = Прегледач није добио приступ тој датотеци.
error-browser-storage = Прегледач ништа не чува за ову страницу, па рад, подешавања и напредак трају само док је отворена.
error-browser-full-screen = Прегледач није дозволио приказ преко целог екрана.

## Shown by the page itself, when the program is not running. Each is one line of plain text.

page-loading = Учитавање…
page-no-script = За Nearmiss је потребан JavaScript. Отвори ову датотеку у веб-прегледачу и дозволи покретање скрипти.
page-old-browser = Овај прегледач је престар за Nearmiss или му је искључен WebAssembly. Потребан је Chrome или Edge 97, Firefox 113, Safari 16.4 или новији.
page-no-webgl = Nearmiss за цртање користи WebGL, који у овом прегледачу није доступан. Укључи графичко убрзање у подешавањима или пробај други прегледач.
page-graphics-lost = Прегледач је престао да исцртава Nearmiss. Кликни или додирни овде да наставиш са истог места. Ако то не помогне, поново учитај страницу.
page-failed = Nearmiss је престао да ради. Поново учитај страницу. Ако то не помогне, датотека је можда непотпуна: набави нову копију.
