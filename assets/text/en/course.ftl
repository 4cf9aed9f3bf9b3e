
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
reply-wrong-number = Not quite. Check it against the figure, and try again.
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
your-name = Name
copy-summary = Copy
forget-progress = Reset for the next pupil
forget-warning = This erases the name and the record of every lesson on this device. Copy or save the summary first if it is to be handed in.
forget-keep = Keep it
forget-confirm = Erase progress

## Errors in lessons and stored files. These are plain text, with no formulas.

error-set-aside = { $cause } The file was set aside as { $file }, and a new one is started.
error-left-alone = { $cause } The file is left as it is, and changes will not be kept.
error-text-too-long = The text is too long. The limit is { $most } characters.
error-formula-too-long = A formula is too long. The limit is { $most } characters.
error-lone-dollar = A formula has no closing dollar sign.
error-bad-formula = The formula “{ $text }” cannot be typeset. Check its brackets and signs.
note-missing-glyphs = The fonts lack { $signs }, so a box is drawn instead.
note-answer-off-figure = The answer { $place } lies outside the figure as the page opens, so a pupil may have to move the view to reach it.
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
