# Errors in a Python program. These are plain text, with no formulas.

## Where

python-at-line = Ред { $line }: { $cause }
python-named-at-line = Ред { $line }, { $name }: { $cause }
python-in-call = У позиву: { $cause }
python-named-in-call = У позиву, { $name }: { $cause }

## Syntax

python-syntax = Python не може да прочита „{ $text }“.
python-unclosed = Заграда { $text } није затворена.
python-unclosed-text = Тексту недостаје завршни наводник.
python-colon-needed = На крају реда недостају две тачке.
python-single-equals = Један знак = додељује вредност. За поређење напиши ==.
python-reversed-sign = Знак једнакости иде на крај: напиши <= или >=.
python-and-or = У језику Python се && пише „and“, а || се пише „or“.
python-bars = Уместо |a| пиши abs(a).
python-strange-sign = Знак { $signs } не постоји у језику Python.
python-pasted = Такви знаци долазе са кодом налепљеним из документа или са веб-странице. Поново откуцај наводнике, црте и размаке.
python-indent-needed = После реда који се завршава двема тачкама, следећи ред мора бити увучен.
python-indent-wrong = Увлачење се не слаже са редовима изнад.
python-tabs = Помешани су табулатори и размаци. Увлачи само размацима.
python-outside-function = „{ $text }“ може да стоји само у функцији. Изнад додај ред са def, а овај увуци.
python-outside-loop = „{ $text }“ може да стоји само у петљи.
python-given-twice = Име „{ $text }“ је наведено двапут.
python-no-outer-variable = Ниједна функција око ове нема променљиву „{ $text }“.
python-call-needs-value = Позив мора да се заврши нечим што има вредност.

## Names and calls

python-missing-name = Име { $name } нема вредност. Провери како је написано, или додај ред који почиње са „{ $name } =“ и даје му вредност.
python-other-case = Име { $name } нема вредност, али { $meant } има. Python разликује велика и мала слова.
python-unbound = Име { $name } се користи пре него што му је функција дала вредност. Да би мењала спољну променљиву, функција треба да почне са „global { $name }“.
python-no-attribute = { $kind } нема ништа што се зове { $name }.
python-not-in-math = У модулу math не постоји { $name }.
python-read-only = Вредности типа { $kind } не може да се постави { $name }.
python-not-callable = Вредност типа { $kind } не може да се позове. За множење напиши * испред заграде.
python-too-many = { $function } добија превише вредности: { $given }, а прима { $most }.
python-too-few = { $function } не добија вредност за { $name }.
python-no-parameter = { $function } нема параметар { $name }.
python-wrong-count = { $function } добија погрешан број вредности.
python-default-first = Поље { $name } нема подразумевану вредност, па мора да стоји пре поља која је имају.
python-raised = Програм је пријавио грешку { $text }.

## Types

python-operands = { $sign } не ради између { $left } и { $right }.
python-slip-caret = За степен напиши **, а не ^.
python-slip-none = Функција која се заврши без return враћа None.
python-slip-uncalled = Да би се функција позвала, иза имена стави ().
python-wrong-kind = Овде не може вредност типа { $kind }.
python-number-needed = Овде треба број, а не { $kind }.
python-whole-needed = Овде треба цео број, а не { $kind }.
python-decimal-for-whole = Овде треба цео број, а не float. Добија се помоћу int(…).
python-text-needed = Овде треба текст, а не { $kind }.
python-pair-needed = Овде треба пар бројева, а овај { $kind } то није.
python-rect-needed = Овде треба Rect, а не { $kind }.
python-no-items = Из вредности типа { $kind } не могу овако да се узимају елементи.
python-unchangeable = Елементи вредности типа { $kind } не могу да се мењају.
python-unhashable = Вредност типа { $kind } не може да буде кључ ни елемент скупа.

## Values

python-by-zero = Овде се дели нулом.
python-negative-root = Негативан број нема квадратни корен. Провери то пре кореновања.
python-complex = Извучен је корен из негативног броја, па је добијен комплексан број. Пре кореновања провери да ли је број негативан.
python-overflow = Број је превелик за float.
python-bad-value = { $function } не ради са овом вредношћу.
python-no-direction = Вектор дужине нула нема правац.
python-zero-step = Корак не може да буде нула.
python-empty = { $function } нема од чега да бира.
python-index = Нема елемента { $index }: дужина је { $length }, а броји се од 0.
python-no-key = Нема кључа { $key }.
python-no-item = { $item } није међу елементима.
python-no-more = Нема више елемената.
python-unpack-few = Има премало вредности за имена: { $given } уместо { $wanted }.
python-unpack-many = Има превише вредности за имена: више од { $wanted }.
python-dict-changed = Речник је променио величину док је петља пролазила кроз њега.

## Outside the subset

python-unsupported = Nearmiss не извршава „{ $text }“.
python-opaque = Овде треба вредност из „{ $text }“, а то Nearmiss не извршава. Уместо тога стави број.
python-several-bases = Nearmiss не извршава класу која има више од једне базне класе.
python-set-order = Nearmiss не пролази кроз скуп, јер његов редослед није одређен. Употреби листу или sorted.
python-is = Да ли „is“ важи за једнаке вредности, ствар је случаја. Напиши ==.

## Budgets

python-too-long = Програм је дужи од { $size } kB.
python-too-nested = Овде је превише тога угнежђено. Подели то у више редова.
python-too-slow = Код је заустављен јер је направио превише корака. Да ли се нека петља никад не завршава?
python-too-deep = Код је заустављен јер су позиви отишли предубоко. Да ли нека функција позива саму себе без краја?
python-too-much-memory = Код је заустављен јер тражи превише меморије.
python-too-large = Код је заустављен јер је неки број постао превелик.
