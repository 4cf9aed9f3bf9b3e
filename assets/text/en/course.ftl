
## Lessons

screen-lessons = Lessons
all-lessons = All lessons
class-1 = First class: a circle and an edge
class-2 = Second class: rectangles and walls
class-3 = Third class: bounces and bugs
own-lessons = Your own lessons
open-lesson = Open a lesson…
lesson-place = Lesson { $number } • { $title }
page-of = Page { $page } of { $pages }
tasks-solved = { $solved } of { $tasks }
the-rule = The rule you found
explore-probe = Explore this in Probe
explore-flappy = Explore this in Flappy
explore-pong = Explore this in Pong
teacher-mode = Teacher mode
teacher-notes = Teacher’s notes
save-to-print = Save a page to print

task-predict = Predict
task-drag = Drag
task-choose = Choose
task-step = Step
task-diagram = Fill in
task-number = Work out
task-why = Explain
task-code = Write the code
your-words = Your answer, in your own words
why-done = Done
why-kept = Your answer is kept for your teacher. You can still change it.
other-version = Other version
given-code = Given
one-solution = One way to write it
code-task-invitation = Your turn
code-task-about = Change the code in the editor. It is checked as you type.
pane-task = Task
pane-code = Code
try-again = Try again with new numbers
previous-line = Previous line
new-numbers = With new numbers
new-circle = A circle has its centre at ${ $centre }$, and the radius ${ $r }$.
new-edge = An edge runs from ${ $from }$ to ${ $to }$.
new-rect = A rectangle has its top left corner at ${ $corner }$. It is ${ $w }$ wide and ${ $h }$ high.
new-travel = In one frame, the circle moves by ${ $travel }$.
new-court = The court is ${ $width }$ wide and ${ $height }$ high. The ball is a square with the side ${ $s }$, and $(b_x, b_y)$ is its top left corner.
new-paddles = Each paddle is ${ $w }$ wide and ${ $h }$ high. Their top left corners are ${ $left }$ and ${ $right }$.
new-ask-offset = How far is the centre from the edge’s line?
new-ask-d = Slide the circle along the edge until it only touches an end. How far past that end is its centre then? That length is $d$.
new-ask-first-limit = Slide the circle along the edge. What is the smallest ${ $along }$ that is still a hit?
new-ask-second-limit = Slide the circle along the edge. What is the largest ${ $along }$ that is still a hit?
new-ask-image = Where does the centre land when it is reflected in the line $y = x$?
new-ask-far-corner = Where is the bottom right corner?
new-ask-bottom-contact = What is $b_y$ when the ball just touches the bottom wall?
new-ask-right-goal = What is $b_x$ when the ball just touches the court’s right side?
new-ask-left-face = What is $b_x$ when the ball just touches the front of the left paddle?
new-ask-right-face = What is $b_x$ when the ball just touches the front of the right paddle?
new-ask-range-top = What is the smallest $b_y$ at which the ball can touch the left paddle?
new-ask-range-bottom = What is the largest $b_y$ at which the ball can touch the left paddle?
new-ask-distance = How far apart are the two centres?
new-ask-reach = How far apart would the centres be if the circles just touched?
new-ask-shared-width = How wide is the part that the two rectangles share?
new-ask-first-contact = The frame runs from $t = 0$ to $t = 1$. At what $t$ does the circle first touch the rectangle?
answer = Answer
answer-x = First coordinate
answer-y = Second coordinate
check = Check
this-frame = It is this frame
hint = Hint
show-answer = Show the answer
arrow-top = Heading **{ $heading }**, the ball meets the **top wall**. Which way next?
arrow-bottom = Heading **{ $heading }**, the ball meets the **bottom wall**. Which way next?
arrow-left-paddle = Heading **{ $heading }**, the ball meets the **left paddle**. Which way next?
arrow-right-paddle = Heading **{ $heading }**, the ball meets the **right paddle**. Which way next?

reply-right = Right.
reply-empty-box = Type a number in every box first.
reply-wrong-number = Not quite. Check it against the figure, and try again.
reply-wrong-value = Not quite. Work it through once more.
reply-empty-words = Write your answer first.
reply-wrong-choice = Not that one. Try another.
reply-not-there = Not there yet. Keep looking.
reply-found-already = You have that one already. Find another.
reply-too-early = Not yet. Step on.
reply-too-late = It has happened already. Step back to the first frame.
reply-nothing-flipped = Nothing changed, so the ball goes straight through.
reply-both-flipped = Both parts flipped, so the ball goes back the way it came. Only one part met something.
reply-wrong-part-flipped = The other part had to flip. The ball still heads into the surface, and goes through.

summary = Summary to hand in
summary-line = Solved { $solved } of { $tasks } • wrong answers { $wrong } • hints { $hints } • answers shown { $shown }
save-progress = Save my work as a file
notice-progress-opened = Progress opened.
your-name = Name
copy-summary = Copy
forget-progress = Reset for the next pupil
forget-warning = This erases the name and the record of every lesson on this device, takes the teacher’s notes out of your own lessons here, and leaves teacher mode. Copy or save the summary first if it is to be handed in.
forget-keep = Keep it
forget-confirm = Erase progress
share-from-page = Start on page { $page }
share-for-pupils = For pupils
share-with-notes = With the teacher’s notes
shared-course-lesson = It opens the lesson “{ $title }” on page { $page }.
shared-without-notes = It holds the lesson “{ $title }”, from page { $page }, without teacher’s notes.
shared-with-notes = It holds the lesson “{ $title }”, from page { $page }, with the teacher’s notes. Keep it from pupils.
shared-probe = It holds the Probe’s scene.
shared-flappy = It holds the game of Flappy, at its frame.
shared-pong = It holds the game of Pong, at its frame.
shared-mystery = It holds the mystery, without the name of its rule.
earlier-work = Earlier work
earlier-work-about = What a file, a link or another window has taken the place of. The latest 20 are kept.
earlier-progress = Progress in the lessons
earlier-frames = Frames: { $frames }
notice-put-aside = What was here before is in the menu, under “Earlier work”.
notice-typed-backwards = The boxes keep your numbers. The proof counts from the top left, so it takes the two ends in the other order.
two-paragraphs = { $first }{ "\u000A\u000A" }{ $cause }
two-sentences = { $first } { $cause }

## Errors in lessons and stored files. These are plain text, with no formulas.

error-set-aside = { $cause } The file was set aside as { $file }, and a new one is started.
error-left-alone = { $cause } The file is left as it is, and changes will not be kept.
error-mystery-damaged = The key “mystery” is damaged. Only Nearmiss writes it.
error-packed-damaged = The key “{ $key }” is damaged or too large.
error-progress-has-no-scene = { $file } is a pupil’s progress, and holds no scene.
error-text-too-long = The text is too long. The limit is { $most } characters.
error-formula-too-long = A formula is too long. The limit is { $most } characters.
error-lone-dollar = A formula has no closing dollar sign.
error-bad-formula = The formula “{ $text }” cannot be typeset. Check its brackets and signs.
note-missing-glyphs = The fonts lack { $signs }, so a box is drawn instead.
note-answer-off-figure = An answer lies outside the figure as the page opens, so a pupil may have to move the view to reach it.
error-too-many-items = “{ $key }” has too many entries. The limit is { $most }.
error-first-page-needs-scene = The first page needs a scene: [page.probe], [page.flappy] or [page.pong].
error-lesson-game-too-long = The game is too long for a lesson. The limit is { $most } frames.
error-task-needs-scene = A “{ $kind }” task needs a scene of this kind: { $names }.
error-no-such-quantity = This page’s scene has no “{ $name }”.
error-wrong-answer = The stated answer is wrong. The scene gives { $right }.
error-wrong-is-right = This is listed as a wrong answer, but it is the right one.
error-answer-fails-conditions = The stated answer is wrong: it does not meet the conditions in “until”.
error-solved-at-start = The task is solved already where the scene starts.
error-place-twice = This place is listed twice.
error-too-few-choices = A “choose” task needs at least two choices.
error-other-choice-right = The stated answer is wrong, or not the only right one. The scene gives choice { $right }.
error-no-choice-right = The stated answer is wrong, and no other choice is right either.
error-never-happens = “{ $name }” never happens in this scene.
error-lone-fence = A block of code has no closing line of three backticks.
error-code-needs-judge = A “code” task needs “test”, or a list of “calls”.
error-solution-fails = The solution does not pass. { $cause }
error-stub-passes = The stub passes already, so there is nothing left to write.
error-answer-too-long = That is too long for one answer. The limit is { $kilobytes } kB.

## What is said of the code on a lesson's page. These are plain text too.

listed-right = Right
listed-right-about = Every call gave what it should.
listed-wrong = Wrong in { $wrong } of { $calls } calls
listed-differs = { $call } gave { $given }, but should give { $wanted }.
listed-stopped = { $call } could not finish. { $cause }
listed-no-return = A function gives None when it ends without a return.
listed-unwritten = There is no code here yet.
listed-right-so-far = Right so far
listed-right-so-far-about = It does all that this page asks for.
listed-not-yet = Not right yet
listed-see-figure = The figure shows a scene in which it goes wrong.
listed-in-earlier-code = This is in the given code or in a function from an earlier page, so look at what you pass to it.

one-solution-about = Close this, and then write it yourself.
save-progress-about = Hand that file in, or open it on another computer.
save-progress-nameless = Type your name first, so that your teacher knows whose file it is.
code-stands-in = Still to do: page { $pages }. Until then, finished code stands in for it here.

new-bird-rises = The bird’s centre is at height $c_y = { $y }$. It rises { $speed } in each frame.
new-bird-sinks = The bird’s centre is at height $c_y = { $y }$. It sinks { $speed } in each frame.
new-ball = The ball is at ${ $at }$, and its state is now { $heading }. Its speed is { $speed }, and the program is as before.
new-ask-next-bird-y = What is $c_y$ one frame later?
new-ask-next-ball-x = What is $b_x$ in the next frame?
new-ask-next-ball = Where is the ball in the next frame?
