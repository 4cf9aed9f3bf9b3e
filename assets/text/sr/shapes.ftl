# Pairs of shapes beyond the circle and the edge. Model-written, and not reviewed by native speakers.

## The picker, the handles and the command line

more-shapes = Још облика
class-4 = За оне који желе више: још облика
probe-point-point = Две тачке
probe-point-circle = Тачка и круг
probe-point-segment = Тачка и дуж
probe-point-rect = Тачка и правоугаоник
probe-point-polygon = Тачка и многоугао
probe-circle-circle = Два круга
probe-circle-segment = Круг и коса дуж
probe-circle-rect = Круг и најближа тачка
probe-circle-polygon = Круг и многоугао
probe-segment-segment = Две дужи
probe-segment-rect = Дуж и правоугаоник
probe-segment-polygon = Дуж и многоугао
probe-rect-rect = Два правоугаоника
probe-rect-polygon = Правоугаоник и многоугао
probe-polygon-polygon = Два многоугла
probe-moving-circle-segment = Брза лопта и дуж
probe-moving-circle-rect = Брза лопта и правоугаоник
probe-moving-circle-circle = Брза лопта и круг
probe-moving-rect-circle = Брза кутија и круг
probe-moving-rect-segment = Брза кутија и дуж
probe-moving-rect-rect = Брза кутија и правоугаоник
handle-first-shape = Први облик
handle-second-shape = Други облик
handle-first-corner = Теме или крај првог облика
handle-second-corner = Теме или крај другог облика
handle-second-radius = Полупречник другог облика
handle-move = Крај помераја
cli-segment = Дуж: њена два краја
cli-point = Тачка
cli-polygon = Конвексан многоугао: његова темена редом
cli-move = Померај првог облика
cli-mover = Да ли се помера круг или правоугаоник [подразумевано: circle]
cli-method = За круг: „nearest“ уз правоугаоник, „turn“ уз дуж
error-two-shapes = Задај тачно два облика, од којих је сваки point, circle, segment, rect или polygon.
error-odd-coordinates = За свако теме потребна су два броја, x и y.
error-corner-count = Многоугао има најмање 3 темена, а граница је { $most }.
error-not-convex = Многоугао није конвексан код темена { $corner }, где је x = { $x } и y = { $y }.
error-cannot-move = За померај је потребан круг или правоугаоник, према кругу, дужи или правоугаонику.
error-one-method = За ове облике постоји само један поступак, па изостави „method“.

## Any pair

pair-miss = Немају заједничких тачака.
pair-touch = Таман се дотичу. Додир је судар.
pair-overlap = Један облик залази у други.

## Points and circles

distance-too-far = Растојање је веће од домашаја.
distance-legs-title = Колико по ширини, а колико по висини?
distance-legs = Дуж од { $from } до { $to } је хипотенуза правоуглог троугла чије су катете паралелне осама.
distance-square-title = Питагора даје растојање
distance-square = Остави га на квадрат. Квадрати се пореде исто као дужине, а корен није потребан.
distance-points-title = Да ли је растојање нула?
distance-points = Тачке немају величину, па се додирују само ако су на истом месту.
distance-radius-title = У домашају полупречника?
distance-radius = Круг чине све тачке које су од центра удаљене највише $r$.
distance-radii-title = Да ли полупречници покривају растојање?
distance-radii = Сваки круг покрива по један полупречник пута између центара. Додирују се ако ништа не преостане.

## The nearest point

nearest-too-far = Чак је и најближа тачка ван домашаја.
nearest-clamp-title = Нађи најближу тачку, $N$
nearest-clamp = Функција clamp помера број у интервал, и то што је мање могуће.
nearest-agree-title = Провера по ивицама
nearest-agree = По најближој тачки: **{ $nearest }**. По ивицама: **{ $edges }**. Оба поступка питају да ли је центар у истом заобљеном правоугаонику, па се увек слажу.

## Shadows

shadows-apart = Сенке су раздвојене, па између облика стаје права.
shadows-miss = Једна сенка се завршава пре него што друга почне. Један размак је довољан: нема додира.
shadows-touch = Једна сенка се завршава тачно где друга почиње, па је ово највише додир.
shadows-overlap = Свака сенка почиње пре краја друге, па овде нема размака.
intervals-axis-title = Да ли се сенке на оси { $axis } срећу?
intervals-both-title = На обе осе?
intervals-miss = За заједничку тачку потребни су и заједничко $x$ и заједничко $y$. Једно није довољно.
intervals-touch = Срећу се на обе, али на једној само крајем: заједничке тачке су на рубу.
intervals-colliderect = У PyGame-у colliderect овакав додир не рачуна као судар, што је само ствар договора.
intervals-overlap = Свако заједничко $x$ уз свако заједничко $y$ даје тачку оба облика.
intervals-flat = Срећу се на обе, али ниједан облик нема унутрашњост, па је то додир.
axes-none-separates = Ни на једној оси нема размака, па их ниједна права не раздваја.
axes-side-title = Сенке се срећу за { $name }?
axes-side = Оса је нормална на { $name }. { $outcome }
axes-corner-title = Сенке се срећу дуж { $name }?
axes-corner = Оса прати { $name }, ка најближем темену. { $outcome }
axes-plane-title = Сенке се срећу на оси { $name }?
axes-plane = Многоугао нема површину, па се проверава и оса { $name }. { $outcome }

## Sides of a line

sides-apart = Раздваја их права.
sides-cross = Дужи се секу.
sides-share-stretch = Леже на истој правој и имају заједнички део.
sides-on-title = На правој { $line }?
sides-on-miss = Знак броја $s$ одређује страну праве. Нула је само на правој.
sides-on-touch = Број $s$ је нула, па је тачка на правој. Сенке показују да ли је између крајева.
sides-reach-title = Допире ли до праве { $line }?
sides-reach-miss = Свако $s$ има исти знак, па је други облик цео са једне стране.
sides-reach-touch = Где је $s$ нула, други облик је на правој. Не прелази на другу страну.
sides-reach-overlap = Знак броја $s$ одређује страну. Јављају се оба знака, па други облик сече праву.
sides-inner-title = С унутрашње стране { $line }?
sides-inner-miss = Број $s$ је негативан, па је тачка са спољне стране. Једна таква страница је довољна: нема додира.
sides-inner-touch = Број $s$ је нула: тачка је на правој ове странице, а и то се рачуна.
sides-inner-overlap = Број $s$ је позитиван, па је тачка са исте стране као многоугао.

## The turn

turn-clears-end = Близу праве, али не дотиче крајеве.
turn-title = Обрни око $A$ док се $AB$ не усправи
turn = Ротација чува сва растојања. После ње је центар за $[across u]$ десно од $A$ и за $[circle v]$ испод.
turn-back-title = Врати назад
turn-back = Бројеви важе и тамо где дуж заиста лежи: $[across u]$ се мери нормално на дуж, а $[circle v]$ у њеном правцу.

## A move

sweep-clear = Путања остаје ван зоне судара.
sweep-grazes = Путања таман дотиче зону судара. Додир је судар.
sweep-tunnels = Судар између два фрејма. Ниједан га не показује.
sweep-hits = Део путање је у зони судара.
sweep-before-title = Судар у фрејму 0?
sweep-after-title = Судар у фрејму 1?
sweep-frame-hit = Растојање центра од препреке није веће од $r$, па тест овог фрејма налази судар.
sweep-frame-miss = Растојање центра од препреке веће је од $r$, па тест овог фрејма не налази ништа.
sweep-path-title = Дотиче ли путања зону судара?
sweep-path-hit = Центар пролази кроз сваку тачку од $O$ до $O′$. Кад је најближи, од препреке је удаљен највише $r$.
sweep-path-miss = Центар пролази кроз сваку тачку од $O$ до $O′$. И кад је најближи, од препреке је даље од $r$.
sweep-contact-title = Први додир
sweep-contact = Путања стиже до зоне судара у тачки $[bound T]$, после дела $[bound t]$ помераја.
sweep-contact-between = Путања стиже до зоне судара у тачки $[bound T]$, између фрејмова 0 и 1. Тест самих фрејмова пропушта лопту.
sweep-contact-at-start = У додиру су и пре помераја.
sweep-contact-none = Путања не стиже до зоне судара, па нема додира.
sweep-no-contact = нема га

sweep-frame-gap-hit = Између њих нема размака $[across g]$, па тест овог фрејма налази судар.
sweep-frame-gap-miss = Између њих постоји размак $[across g]$, па тест овог фрејма не налази ништа.
sweep-path-gap-hit = Облик пролази кроз свако место на путу. Кад је најближи, размака $[across g]$ нема.
sweep-path-gap-miss = Облик пролази кроз свако место на путу. И кад је најближи, размак $[across g]$ постоји.
bounce-normal-title = Нормала
bounce-reflect-title = Куда сада?
bounce-at-side = Додирују се у тачки $K$, на страници. Нормала $[across n]$ има дужину 1 и стоји под правим углом на ту страницу.
bounce-at-corner = Додирују се у темену $K$. Нормала $[across n]$ има дужину 1 и ту стоји под правим углом на облик који се креће.
bounce-at-rim = Додирују се у тачки $K$, на кружници. Нормала $[across n]$ има дужину 1 и показује од центра.
bounce-mirrors = Део вектора $v$ дуж $[across n]$ се обрће, а део дуж површине остаје.
bounce-flips-x = Нормала је хоризонтална, па се обрће само $v_x$, као на рекету у игри Pong.
bounce-flips-y = Нормала је вертикална, па се обрће само $v_y$, као на зиду у игри Pong.
bounce-grazes = Ниједан део вектора $v$ не иде дуж $[across n]$, па облик само окрзне препреку.
bounce-at-start = Без првог додира на путу нема ни места одбијања.
