# The mistakes that are written in Python, and faults of a path.

rule-centre-only = Само центар
rule-centre-only-about = Проверава само центар.
rule-centre-only-cause = Тест пита да ли је центар унутар другог облика. Али кружница стиже прва, за цео полупречник пре центра.
rule-centre-only-cure = Нађи тачку правоугаоника најближу центру и провери да ли је удаљена највише $r$.
rule-centre-only-behaves = Понаша се као да само центар облика може у нешто да удари.
rule-centre-only-hint = Који део облика стиже први?
symptom-centre-only = Птица до пола уђе у цев пре него што погине.

rule-corners-only = Само темена
rule-corners-only-about = Проверава само темена.
rule-corners-only-cause = Тест пита да ли је неко теме унутар другог облика. Али два облика могу да се сретну дуж странице, а да сва темена остану напољу.
rule-corners-only-cure = Провери најближу тачку правоугаоника, која може бити и између два темена.
rule-corners-only-behaves = Понаша се као да само темена могу бити погођена.
rule-corners-only-hint = Могу ли се два облика преклапати, а да сва темена остану напољу?
symptom-corners-only = Птица пролеће кроз цев, осим ако наиђе на угао.

rule-front-only = Само предњи део
rule-front-only-about = Проверава само предњи део.
rule-front-only-cause = Тест пита само за најистуренију тачку, на $c_x + r$. Горњи, доњи и задњи део могу да ударе у цев док је та тачка ван ње.
rule-front-only-cure = Нађи тачку правоугаоника најближу центру и провери да ли је удаљена највише $r$.
rule-front-only-behaves = Понаша се као да само предњи, десни део облика може у нешто да удари.
rule-front-only-hint = Шта ако облик буде погођен одозго или отпозади?
symptom-front-only = Птица удара у цев кљуном, али не и леђима или репом.

rule-diameter-for-radius = Пречник уместо полупречника
rule-diameter-for-radius-about = Досеже двапут даље него што треба.
rule-diameter-for-radius-cause = Тест за домет узима целу ширину круга. Од центра до кружнице је само пола од тога, па се круг понаша као да је двапут већи.
rule-diameter-for-radius-cure = Упореди растојање с полупречником $r$, који је пола ширине.
rule-diameter-for-radius-behaves = Понаша се као да је круг двапут већи него што јесте.
rule-diameter-for-radius-hint = Колико има од центра до кружнице?
symptom-diameter-for-radius = Птица гине мало даље од цеви, са сваке стране.

rule-corner-for-centre = Теме уместо центра
rule-corner-for-centre-about = Узима теме правоугаоника за његов центар.
rule-corner-for-centre-cause = Правоугаоник је задат горњим левим теменом, а тест мери од те тачке као да је центар. Зато проверава правоугаоник померен за пола ширине улево и пола висине навише.
rule-corner-for-centre-cure = Додај темену пола ширине и пола висине, па мери одатле.
rule-corner-for-centre-behaves = Понаша се као да су x и y правоугаоника његов центар.
rule-corner-for-centre-hint = Коју тачку правоугаоника дају његови x и y?
symptom-corner-for-centre = Птица удара у цеви тамо где нису нацртане.

rule-distance-against-square = Растојање и квадрат
rule-distance-against-square-about = Пореди растојање с квадратом полупречника.
rule-distance-against-square-cause = Тест кореновањем добије растојање, па га пореди са $r²$. Круг полупречника 10 тада досеже до 100.
rule-distance-against-square-cure = Упореди растојање са $r$, или његов квадрат са $r²$.
rule-distance-against-square-behaves = Понаша се као да се растојање пореди с квадратом полупречника.
rule-distance-against-square-hint = Да ли су обе стране твог поређења дужине, или је једна квадрат?
symptom-distance-against-square = Птица гине док је цев још далеко.

rule-whole-line = Цела права
rule-whole-line-about = Проверава праву на којој лежи ивица.
rule-whole-line-cause = Тест пита само колико је центар удаљен од праве на којој је ивица. Права нема краја, а ивица има два.
rule-whole-line-cure = Мери до најближе тачке између крајева ивице.
rule-whole-line-behaves = Понаша се као да ивица нема краја.
rule-whole-line-hint = Шта треба да се деси иза краја ивице?
symptom-whole-line = Птица удара у невидљив зид у пролазу.

rule-whole-numbers = Цели бројеви
rule-whole-numbers-about = Одсеца положај на целе бројеве.
rule-whole-numbers-cause = Положај у сваком фрејму губи децимале, као у PyGame-овом Rect-у. При брзини 2,5 лопта тада иде 2 удесно, а 3 улево.
rule-whole-numbers-cure = Чувај положај с децималама, а заокружуј га само за цртање.
rule-whole-numbers-behaves = Понаша се као да се положај у сваком фрејму заокружује на целе бројеве.
rule-whole-numbers-hint = Куда оде половина кад се лопта помери за 2,5?
symptom-whole-numbers = Лопта је бржа у једном смеру него у другом.

rule-no-far-side = Без задње стране
rule-no-far-side-about = Рекет се пружа све до гола.
rule-no-far-side-cause = Тест пита да ли је лопта прошла лице рекета, али не и да ли је прошла његову задњу страну. Зато се сав простор иза рекета рачуна као рекет.
rule-no-far-side-cure = Провери да ли је лопта између две стране рекета.
rule-no-far-side-behaves = Понаша се као да се рекет пружа све до гола.
rule-no-far-side-hint = Шта твој тест каже за лопту која је већ иза рекета?
symptom-no-far-side = Промашим лопту, а она се одбије иза рекета.

rule-always-flip-y = Увек обрни y
rule-always-flip-y-about = При сваком одбијању обрће вертикални смер.
rule-always-flip-y-cause = Рекет се третира као зид и обрће вертикални смер. Ка његовом лицу води хоризонтални смер, па лопта наставља кроз рекет.
rule-always-flip-y-cure = На лицу рекета обрни хоризонтални смер.
rule-always-flip-y-behaves = Понаша се као да свако одбијање обрће dy, чак и на лицу рекета.
rule-always-flip-y-hint = Шта води лопту у рекет, dx или dy?
symptom-always-flip-y = Лопта се провуче кроз рекет вијугајући.

rule-sticks-in-wall = Обрни уз зид
rule-sticks-in-wall-about = Обрће смер све док је лопта уз зид.
rule-sticks-in-wall-cause = Лопта обрће смер кад год се нађе уз зид, чак и ако већ иде од њега. Ако је ту и при следећој провери, окреће се назад и никад се не ослободи.
rule-sticks-in-wall-cure = Обрни смер само кад лопта иде ка зиду.
rule-sticks-in-wall-behaves = Понаша се као да лопта обрће смер кад год је уз зид, чак и док одлази.
rule-sticks-in-wall-hint = Шта се дешава ако је лопта још уз зид пошто се окренула?
symptom-sticks-in-wall = Лопта се залепи за зид и клизи дуж њега.

rule-textbook-behaves = Понаша се као да се лопта одбија само кад стане тачно на површину.
rule-textbook-hint = Шта ако је лопта на 1 од површине, а помери се за 3?
rule-flip-on-overlap-behaves = Понаша се као да лопта обрће смер у сваком фрејму у коме је унутар рекета.
rule-flip-on-overlap-hint = Шта се дешава ако је лопта још у рекету пошто се окренула?
rule-flip-both-behaves = Понаша се као да одбијање обрће и dx и dy.
rule-flip-both-hint = Шта води лопту ка површини, а шта дуж ње: dx или dy?

path-passed-through-paddle = Лопта је прошла право кроз рекет.
path-stuck-paddle = Лопта се заглавила у рекету.
path-stuck-wall = Лопта се заглавила уз зид.
path-ignored-overlap-paddle = Лопта је утонула у рекет и није се одбила.
path-ignored-overlap-wall = Лопта је утонула у зид.
path-wrong-bounce-paddle = Лопта се погрешно одбила од рекета.
path-wrong-bounce-wall = Лопта се погрешно одбила од зида.
path-turned-in-the-open = Лопта је скренула, а није имала у шта да удари.
path-drifted = Лопта се није померала за dx и dy, иако јој ништа није било на путу.

case-walls = Зидови
case-faces = Лица
case-tips = Врхови
case-paddle-ends = Крајеви
case-paddle-corners = Углови
case-missed-balls = Промашаји
case-fractional-speeds = Децимале
case-high-speeds = Брзо
case-moving-paddle = Рекет у покрету

case-walls-wrong = Греши код зидова
case-faces-wrong = Греши на лицу рекета
case-tips-wrong = Греши на врховима рекета
case-paddle-ends-wrong = Греши на крајевима рекета
case-paddle-corners-wrong = Греши у угловима
case-missed-balls-wrong = Греши кад рекет промаши
case-fractional-speeds-wrong = Греши при брзинама с децималама
case-high-speeds-wrong = Греши при великим брзинама
case-moving-paddle-wrong = Греши кад се рекет помера

case-walls-hint = Где је теме лопте кад она стигне до горњег зида, а где кад стигне до доњег?
case-faces-hint = Која страна лопте удара у овај рекет, и који твој ред то проверава?
case-tips-hint = Може ли лопта да удари у рекет кад је само њен мали део у његовој висини?
case-paddle-ends-hint = Шта твој код ради с лоптом која на рекет наиђе одозго или одоздо?
case-paddle-corners-hint = Шта ако лопта у истом фрејму удари у две стране?
case-missed-balls-hint = Који твој услов треба да буде нетачан кад лопта прође поред рекета?
case-fractional-speeds-hint = Који твој ред сматра да су положај или брзина цели бројеви?
case-high-speeds-hint = Шта ако је један корак дужи од ширине рекета и лопте заједно?
case-moving-paddle-hint = Шта ако је лопта већ у рекету кад фрејм почне?
case-open-court-wrong = Греши на празном терену
case-open-court-hint = Где лопта треба да буде после фрејма у коме ни у шта не удари?

rally-no-ball = Путања не може да се прати
rally-no-court = Уз величине за које је писан нема места за лопту и два рекета.
