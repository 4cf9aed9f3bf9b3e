# English. Formulas stand between dollar signs, and strong words between double stars;
# src/figure/notation.rs has the whole notation.
# A language that writes 64,4 adds the message: uses-decimal-comma = yes
# If it also writes a thousand as 1.000, it adds: uses-thousands-point = yes

language-name = English

## Verdicts and answers

verdict-miss = Miss
verdict-touch = Touch
verdict-overlap = Overlap
yes = yes
no = no
answer-yes = Yes
answer-no = No
# Between a formula in letters and the same formula in this scene's numbers.
here = here
answers-covered = What do you think?

## Circle and edge

edge-too-far = Too far from the edge’s line.
edge-clears-end = Near the line, but clear of { $end }.
edge-touches-end = The circle just reaches { $end }. A touch is a hit.
edge-touches-side = The rim just reaches the edge. A touch is a hit.
edge-overlaps = The edge cuts into the circle.
edge-nan = The root is NaN, and that reads as a miss.

edge-strip-title = Near enough to the line?
edge-strip-inside = The centre is in the strip, so the circle reaches the edge’s line. It may still miss the edge.
edge-strip-outside = The centre is outside the strip: the line is further away than the radius can reach.
edge-slide-title = Slide the circle until it only touches { $end }
edge-slide = Keep { $kept } and slide. The centre stops at { $centre }, a distance $d$ beyond { $end }.
edge-slide-already = The circle is there already: its centre is a distance $d$ beyond { $end }.
edge-slide-never = However far it slides, the circle stays clear of the line, so it never touches { $end }.
edge-root-title = Pythagoras in triangle { $triangle }
edge-root = There is a right angle at $M$, and { $end } is on the circle about { $centre }, so the hypotenuse is $r$.
edge-root-flat-across = The triangle is flat: the whole radius is used up in reaching the line, and none is left for $d$.
edge-root-flat-along = The triangle is flat: the centre is on the line, so the whole radius goes to $d$.
edge-root-negative = A leg cannot be longer than the hypotenuse. The number under the root is negative.
edge-no-root-title = Pythagoras has no triangle to work on
edge-root-question = What does Pythagoras say about $d$?
edge-out-of-reach = out of reach
edge-no-limits = there are no limits
edge-no-d = no triangle, and no $d$
edge-other-end-title = The same beyond { $end }
edge-other-end = Slid the other way, the circle only touches { $end }. That triangle has the same sides, so the same $d$.
edge-other-end-never = { $end } is on the same line, so it is out of reach too.
edge-limits-title = Is the centre between the two limits?
edge-limits-between = It is strictly between them, so part of the edge is inside the circle.
edge-limits-on = It is exactly on a limit: one shared point.
edge-limits-grazing = It is, and $d = 0$: the rim meets the edge at one point.
edge-limits-outside = It is past a limit, so the circle crosses the line but not the edge.
edge-limits-none = With no $d$ there are no limits. No centre this far from the line gives a hit.

## The fold

fold-title = Fold along $y = x$
fold = A fold swaps $x$ and $y$ and keeps every distance, so it keeps the verdict. With $y$ down, the mirror line runs down to the right.
fold-back-title = Fold back: the direct formula
fold-back = It is the vertical test with $x$ and $y$ swapped, so a program needs no fold.
fold-play = Fold
fold-slider = How far the plane is folded

## Circle and rectangle

rect-misses = The centre is outside, and no edge is met.
rect-touches = Only the boundaries meet. A touch is a hit.
rect-overlaps = An edge cuts into the circle.
rect-holds-centre = The centre is inside the rectangle.
rect-inside-title = Centre inside?
rect-inside = A centre inside is an overlap, whatever the edges say.
rect-not-inside = Both have to hold, and they do not. That leaves it to the four edges.
rect-left-edge = Left edge
rect-top-edge = Top edge
rect-right-edge = Right edge
rect-bottom-edge = Bottom edge
ask-left-edge = Meets the left edge?
ask-top-edge = Meets the top edge?
ask-right-edge = Meets the right edge?
ask-bottom-edge = Meets the bottom edge?
rect-not-asked = This rule leaves the check out, so it cannot notice a hit here.
rect-never-asked = never asked
open-edge = Open its proof
whole-rectangle = Whole rectangle

## Ball, walls and paddles

surface-top = Top wall
surface-bottom = Bottom wall
surface-left-paddle = Left paddle
surface-right-paddle = Right paddle
surface-left-goal = Left goal
surface-right-goal = Right goal
ask-top = At the top wall?
ask-bottom = At the bottom wall?
ask-left-paddle = At the left paddle?
ask-right-paddle = At the right paddle?
ask-left-goal = At the left goal?
ask-right-goal = At the right goal?

ball-flies = The ball touches nothing, and flies on.
ball-flips-horizontal = { $surface }: horizontal flips, vertical stays.
ball-flips-vertical = { $surface }: vertical flips, horizontal stays.
ball-flips-both = { $surface }: this rule flips both parts.
ball-flips-twice = Two contacts in one frame: both parts flip.
ball-goal = { $surface }: the other side scores.
ball-heads-away = { $surface }: touching, but heading away.
ball-unnoticed = { $surface }: touching, but this rule does not notice.
ball-overlaps = { $surface }: the ball is in too far. Exact Pong never allows that.
ball-overlaps-unnoticed = { $surface }: in too far, but this rule does not notice.
ball-wedged = Wedged against the wall, the ball moves only sideways.

check-top = Is the ball’s top at the wall?
check-bottom = Is the ball’s bottom, $s$ below its anchor, at the wall?
check-left-goal = Is the ball’s left side at the goal line?
check-right-goal = Is the ball’s right side, $s$ from its anchor, at the goal line?
check-paddle = At its face, and level with it?
check-paddle-back = At its back, and level with it?
check-paddle-end = At its end, and in line with it?
check-paddle-overlap = Is the ball inside it, both across and down?
check-past-wall = Has the ball gone into the wall?
check-past-goal = Is the ball at the goal line, or past it?
check-flips-horizontal = The ball heads into it, so the horizontal part flips.
check-flips-vertical = The ball heads into it, so the vertical part flips.
check-always-flips-horizontal = This rule then flips the horizontal part, whichever way the ball is heading.
check-always-flips-vertical = This rule then flips the vertical part, whichever way the ball is heading.
check-flips-both = This rule flips both parts, where only one should flip.
check-scores = The other side scores.
check-heads-away = The ball is heading away, so nothing flips.
check-wedged = The ball is wedged, so nothing flips.
check-overlaps = The ball is already past the point of contact.
check-unnoticed = They do touch, but this rule does not see it.

heading-up-left = Up-left
heading-up-right = Up-right
heading-down-left = Down-left
heading-down-right = Down-right

event-serve = serve
event-top = top
event-bottom = bottom
event-left-paddle = left paddle
event-right-paddle = right paddle
event-paddle-end = paddle end
event-left-goal = left goal
event-right-goal = right goal
event-escaped = escaped
diagram-goal = goal
court-description = The court, with the ball at { $ball }.
diagram-description = State diagram. The ball’s state is { $heading }.

## Flappy

flappy-upper-miss = Clear of the upper pipe.
flappy-upper-touch = Upper pipe. A touch is a hit.
flappy-upper-overlap = The bird has hit the upper pipe.
flappy-lower-miss = Clear of the lower pipe.
flappy-lower-touch = Lower pipe. A touch is a hit.
flappy-lower-overlap = The bird has hit the lower pipe.
flappy-ceiling = The bird’s rim has met the ceiling.
flappy-floor = The bird’s rim has met the floor.
flappy-ceiling-miss = Clear of the ceiling.
flappy-floor-miss = Clear of the floor.
flappy-tunnel = But between frames, the bird cut through a pipe.
flappy-tunnels = Hits missed between frames: { $count }
flappy-ceiling-title = Has the rim reached the ceiling?
flappy-floor-title = Has the rim reached the floor?
flappy-boundary = The rim is a distance $r$ from the centre.
ask-ceiling = At the ceiling?
ask-floor = At the floor?
flappy-upper-near = Clear of the upper pipe, but only by { $distance }.
flappy-lower-near = Clear of the lower pipe, but only by { $distance }.
flappy-flat-hit = A flat hit: the centre is level with this face, so the distance to its line decides. Only a corner needs a triangle.
near-miss = Near miss!
go-to-near-miss = Last near miss
go-to-corner = Closest corner
best-score = best { $score }
final-score = Score { $score }
play-again-hint = Enter plays again
flappy-description = Flappy. The score is { $score }.
flappy-start-steady = Hold Space, or press here, to rise
flappy-start-gravity = Tap Space, or tap here, to flap
flight-steady = Constant sinking
flight-gravity = Gravity
obstacle-list = Obstacles
obstacle-number = No.
obstacle-top = Gap top
obstacle-bottom = Gap bottom
obstacle-nearest = nearest
obstacle-added = added in frame { $frame }
obstacle-dropped = dropped in frame { $frame }

## Pong

pong-start-one = Press W or S, or drag your paddle, to start
pong-start-two = Left: W and S. Right: ↑ and ↓. Or drag.
pong-start-none = Press P to start
pong-left-wins = Left wins!
pong-right-wins = Right wins!
pong-at-start = Frame 0: nothing has moved yet.
pong-serves = Serve, from the centre.
pong-escaped = The ball has escaped from the court.
pong-moved = The ball moved { $distance } on each axis, to { $ball }.
last-bounce = Last bounce, frame { $frame }
no-bounce-yet = Each bounce shows here, in numbers.
court-standard = Full court
court-tiny = Tiny court, 16 × 12
players-one = One player
players-two = Two players
players-none = Computer only
show-coordinates = Show origin, axes and anchors
table-frame = Frame
table-state = State
table-event = Event

## Settings of the games

settings = Settings
setting-radius = Radius $r$
setting-gap = Gap
setting-speed = Speed
setting-seed = Course number
setting-match = Match number
setting-speed-up = Added to speed at each hit
setting-ball-size = Ball size $s$
setting-paddle-speed = Paddle speed
setting-paddle-width = Paddle width $w$
setting-paddle-height = Paddle height $h$
setting-play-to = Winning score (0 for none)

## Time

play = Play
pause = Pause
frame-counter = Frame **{ $frame }**
timeline = Timeline
playback-speed = Playback speed
pause-at-collisions = Pause at each collision
pin-proof = Keep the proof on show in play
same-again = The same again
replaying = Replay. Steer to take over.
play-recording = Press P to play the recording
hold-button = Hold: { $button }
button-flap = Flap
button-left-up = Left paddle up
button-left-down = Left paddle down
button-right-up = Right paddle up
button-right-down = Right paddle down
earlier-step = Earlier step
later-step = Later step
open-in-probe = Open in Probe
what-if = What if?
what-if-hint = Click to change
what-if-no-players = No keys to change
what-if-lane = { $button } in frame { $frame }

## The Probe

probe-vertical = Vertical edge
probe-horizontal = Horizontal edge
probe-rect = Rectangle
probe-ball = Ball, paddle and walls
step-of = Step { $step } of { $steps }
snap = Snap
hit-region = Hit region
build-up = Build it up
more-options = More options
bring-back = Bring it back into view
drag-me = Drag the circle
copy-python = Copy the Python
handle-circle = Circle
handle-radius = Radius
handle-obstacle = Obstacle
handle-end-a = End A
handle-end-b = End B
handle-top-left = Top-left corner
handle-top-right = Top-right corner
handle-bottom-right = Bottom-right corner
handle-bottom-left = Bottom-left corner
handle-ball = Ball
handle-ball-size = Size of the ball
handle-left-paddle = Position of the left paddle
handle-right-paddle = Position of the right paddle
handle-paddle-size = Size of the paddles
handle-court-size = Size of the court
figure-description = Figure. { $headline } { $labels }

## Rules

rule-picker = Rule: { $rule }
rule-finds-hit = This rule finds a hit.
rule-finds-miss = This rule finds no hit.
rule-other-end = The rule treats this end in the same way.

rule-exact = Exact
rule-exact-about = Agrees with pencil and paper.

rule-bounding-box = Bounding box
rule-bounding-box-about = Tests the circle’s square.
rule-bounding-box-cause = The test treats the circle as its square. The square’s corners stick out beyond the rim, so they hit things that the circle never touches.
rule-bounding-box-cure = Past an end of the edge, allow only $d = √(r² − [across (c_x − x)]²)$, and not the whole radius.
bounding-box-slide-title = Slide the square until it only touches { $end }
bounding-box-slide = This rule slides the circle’s square, which meets { $end } sooner than the circle would.
bounding-box-root-title = No Pythagoras: the rule takes $d = r$
bounding-box-root = That is true of a square. For a circle it should be { $right }.

rule-no-d = No d
rule-no-d-about = Asks only whether the centre is level with the edge.
rule-no-d-cause = The test asks whether the centre is level with the edge. But a circle whose centre is past the end can still clip that end with its rim.
rule-no-d-cure = Widen the range at both ends by $d = √(r² − [across (c_x − x)]²)$.
no-d-slide-title = Slide the centre level with { $end }
no-d-slide = This rule stops there, though the circle still covers { $end }.
no-d-root-title = No Pythagoras: the rule has no $d$
no-d-root = That forgets the corners. It should be { $right }.

rule-left-edge = Left edge
rule-left-edge-about = Tests only the left edge.
rule-left-edge-cause = Pipes come from the right, so testing their left edge seems enough. But once the bird is in the gap, it is a pipe’s top or bottom edge that it can fly into.
rule-left-edge-cure = Test all four edges, and whether the centre is inside.

rule-edges-only = Edges only
rule-edges-only-about = Never asks whether the centre is inside.
rule-edges-only-cause = A circle that lies wholly inside the rectangle meets none of its edges, so all four edge tests say no.
rule-edges-only-cure = Ask as well whether the centre is inside.

rule-float = Floats
rule-float-about = The right steps, in floating point.
rule-float-cause = A float cannot hold a decimal such as 64.4 exactly. At a touch, rounding can let the centre through the guard and still leave a tiny negative number under the root. The root is then NaN (in Python, an error), and every comparison with NaN is false.
rule-float-cure = Count in whole numbers, such as millionths, so that nothing is rounded.
float-strip = The guard is worked out in floats, with their rounding.
float-stopped = The guard has said no, so the rule never gets here.
float-limit = The limit is a float too.
float-root = Each result is rounded to the nearest float.
float-root-negative = Rounding has made the distance a little more than $r$. The root of a negative number is NaN.
float-limits = The rounded limits decide.
float-limits-nan = Every comparison with NaN is false, so the rule says miss.

rule-textbook = Textbook
rule-textbook-about = Moves a full step, then tests equalities.
rule-textbook-cause = The ball takes a full step and is then tested with an equality. If the speed does not divide the distance, it is before the surface in one frame and past it in the next. The range $p_y ≤ b_y ≤ p_y + h$ also forgets that the ball reaches $s$ below its anchor.
rule-textbook-cure = Take steps of about a pixel, ask whether the ball has reached a surface and not whether it is exactly on it, and start the range at $p_y − s$.

rule-flip-on-overlap = Flip on overlap
rule-flip-on-overlap-about = Flips for as long as the ball is inside.
rule-flip-on-overlap-cause = The ball flips in every frame that finds it inside a paddle. If one step does not take it out again, as when it comes in by an end, it flips back and forth. A fast ball can also step right over the paddle.
rule-flip-on-overlap-cure = Flip only when the ball is heading into the surface, and take steps of about a pixel.

rule-flip-both = Flip both
rule-flip-both-about = Reverses both parts at any bounce.
rule-flip-both-cause = A bounce reverses both parts of the heading, which sends the ball straight back along the line that it came by.
rule-flip-both-cure = A wall flips only the vertical part, and a paddle’s face only the horizontal part.

faulty-rule = Faulty rule: { $rule }.
faulty-mystery = Mystery rule.
faulty-wrong-here = It is wrong here.
faulty-right-here = It happens to be right here.
faulty-nearly-right-here = It finds the hit, but the exact verdict is “{ $verdict }”.
faulty-parts-at = Its first mistake is at frame { $frame }.
faulty-agrees = So far it agrees with the exact rule.
faulty-convention-here = Here the shapes only touch. Calling that no hit is a convention, which PyGame’s colliderect has too.
touches-differ = differs at a touch
false-hits = false hits
missed-hits = missed hits
wrong-bounces = wrong bounces
failures = errors
faulty-fails = The rule gives no answer here. { $cause }
event-failure = error
show-counterexample = Show me a counterexample
go-to-parting = Go to the first mistake
show-cause = Why?
back-to-exact = Back to the exact rule
guess-the-rule = Guess the rule
decision-exact = The exact rule decides
decision-faulty = “{ $rule }” decides
decision-mystery = The mystery rule decides
cause-title = Why “{ $rule }” fails
copy-corrected = Copy the corrected Python

## The gallery

gallery-title = What’s wrong with my game?
gallery-intro = Pick what you see in your own game. It happens here within seconds, and you can step to the cause.
mystery-mode = Mystery mode: guess the rule
mystery-any = Any of them, at random
symptom-dies-without-touching = The bird dies without touching the pipe.
symptom-clips-corners = The bird cuts into a pipe’s corner and lives.
symptom-sinks-into-pipe = The bird sinks into the top of a pipe.
symptom-unnoticed-inside = A circle right inside the box is not a hit.
symptom-touch-is-nan = A touch gives NaN, or a math domain error.
symptom-goes-through-paddle = The ball goes through the paddle.
symptom-leaves-the-court = The ball flies out through the wall.
symptom-misses-paddle-top = I hit the ball with the tip, but it went past.
symptom-sticks-in-paddle = The ball sticks in the paddle and jitters.
symptom-retraces-its-path = The ball goes back the way it came.

## The window

screen-probe = Probe
screen-flappy = Flappy
screen-pong = Pong
screen-my-code = My code
menu = Menu
close = Close
dismiss = Dismiss
language = Language
text-size = Size of text and lines
theme = Colours
theme-light = Light
theme-dark = Dark
theme-high-contrast = High contrast
reduce-motion = Reduce motion
key-space = Space
file-kind-toml = Nearmiss scene or lesson

action-next = Next
action-back = Back
action-play-pause = Play or pause
action-play-again = Play again
action-next-frame = Next frame
action-previous-frame = Previous frame
action-next-event = Next event
action-previous-event = Previous event
action-nudge = Move the handle by 1
action-nudge-ten = Move it by 10
action-pan = Move the view
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-fit = Show everything
action-undo = Undo
action-redo = Redo
action-reset = Reset
action-hide-answers = Hide answers
action-open = Open…
action-save = Save…
action-full-screen = Full screen
action-help = Help

help-everywhere = Everywhere
help-probe = In the Probe
help-games = In the games
help-dragging = In the Probe, drag a shape to move it and the background to pan. Scroll or pinch to zoom. Tab picks a handle.
help-stepping = A key that is held during a single step counts as that frame’s input. The Hold buttons do the same.

notice-copied = Copied.
notice-saved = Saved { $file }.
notice-wrong-guess = Not that one. Step to where it goes wrong, and look at the checks.

## The command line

cli-about = Collision geometry that you can play, pause and prove. With no command, opens the window.
cli-file = A scene or lesson file
cli-lang = The language to answer in
cli-explain = Work through the test of two shapes
cli-circle = A circle: its centre and radius
cli-rect = A rectangle: its top-left corner, width and height
cli-rule = The rule to judge by
cli-json = Print one JSON object
cli-trace = Print a game scene as CSV, one row for each frame
cli-frames = The last frame to print [default: 600, or as many as the file records]
cli-check = Check that files are valid
cli-file-is-valid = { $file }: valid
cli-verdict = Verdict: { $verdict }. { $summary }
cli-faulty-rule = “{ $rule }” is a faulty rule. The exact verdict is: { $verdict }.

## Errors. These are plain text, with no formulas.

error-in-file = { $file }: { $cause }
error-in-line = { $file }, line { $line }: { $cause }
error-in-flag = --{ $flag }: { $cause }
error-not-a-number = “{ $text }” is not a number.
error-too-large = “{ $text }” is too large. The limit is ±1000000.
error-ambiguous-number = “{ $text }” could mean { $large } or { $small }. Write the one that you mean.
note-rounded = “{ $text }” was rounded to six decimal places: { $value }.
note-decimal-comma = “{ $text }” was read as { $value }. If the comma marks thousands, leave it out.
note-rounding-decides = { $cause } The shapes are so near to touching that the rounding could decide the verdict.
error-negative-radius = A radius cannot be negative.
error-rule-does-not-apply = The rule “{ $rule }” does not apply here. Choose from: { $names }.
error-no-counterexample = The rule cannot be fooled with an obstacle of this size.
error-not-a-game = { $file } is not a game. A trace needs a [flappy] or [pong] table.
error-output = The output could not be written: { $detail }

error-cannot-read = { $file } could not be read. { $cause }
error-cannot-write = { $file } could not be saved. { $cause }
error-io-not-found = There is no such file or folder.
error-io-denied = Permission is denied.
error-io-full = The disk is full.
error-io-folder = It is a folder.
error-io-other = { $detail }
error-no-dialog = No file dialog could be opened; on Linux it needs a desktop portal or zenity. A file can still be opened by dropping it on the window.
error-no-display = Nearmiss found no display for its window. The web page, nearmiss.html, runs in a browser, and the commands in “nearmiss --help” need no display.
error-no-graphics = Nearmiss needs a graphics driver with OpenGL 2.1 or later, and could not start one. Try the web page, nearmiss.html, in a browser.

error-file-too-large = The file is too large. The limit is { $megabytes } MB.
error-too-many-keys = The file has too many keys. The limit is { $most } of the signs “=”, “.” and opening braces.
error-too-many-lists = The file has too many lists. The limit is { $most } opening square brackets.
error-not-utf8 = The file is not UTF-8 text. Save it with the encoding UTF-8.
error-syntax = This is not valid TOML: { $detail }.
error-bare-comma = A decimal comma needs quotes here. Write 2.5, or "2,5".
error-curly-quote = The curly quotation mark { $signs } cannot open or close a text. Use the straight one, ", and write the file in a plain text editor.
error-stray-sign = The sign { $signs } can only stand in a text, between quotes.
error-backslash = Between double quotes, TOML takes a backslash for an escape. Put a text with LaTeX in single quotes: '…', or '''…''' if it has several lines or an apostrophe.
error-single-brackets = [{ $name }] needs double brackets each time: [[{ $name }]].
error-no-format = The first line should be: format = 1
error-newer-format = The file has format { $format }, and needs a newer Nearmiss.
error-no-scene = The file needs one of the tables [probe], [flappy] and [pong].
error-two-scenes = A file holds one scene, and this is a second.
error-unknown-key = There is no key “{ $text }” here. { $cause }
error-unknown-name = “{ $text }” is not a known name. { $cause }
error-did-you-mean = Did you mean “{ $name }”?
error-choose-from = Choose from: { $names }.
error-key-twice = “{ $key }” is given twice.
error-missing-key = “{ $key }” is missing.
error-keys-clash = “{ $other }” cannot be in the same scene as “{ $one }”.
error-expected-table = “{ $key }” should be a table.
error-expected-list = “{ $key }” should be a list, in square brackets.
error-expected-text = “{ $key }” should be text, in quotes.
error-expected-flag = “{ $key }” should be true or false.
error-expected-number = “{ $key }” should be a number.
error-expected-count = “{ $key }” should be a whole number from { $least } to { $most }.
error-expected-form = “{ $key }” should have the form { $form }.
error-too-many-values = “{ $key }” has too many values for the form { $form }. If a comma is a decimal mark, write 64.4, or "64,4".
error-input-backwards = An input cannot end at frame { $last }, before it starts at frame { $first }.

error-not-positive = “{ $key }” has to be more than 0.
error-negative-speed-up = “speed_up” cannot be negative.
error-court-too-low = The court has to be higher than the ball.
error-left-paddle-outside = The left paddle has to be inside the court.
error-right-paddle-outside = The right paddle has to be inside the court.
error-paddles-too-close = The space between the paddles has to be wider than the ball.
error-ball-outside = The ball has to start inside the court.
error-ball-in-paddle = The ball cannot start overlapping a paddle.
error-gap-too-narrow = The gap has to be larger than the bird: more than twice the radius.
error-gap-too-tall = The gap cannot be taller than the sky.
error-gap-outside = The gap of the pipe { $pipe } is not between the ceiling and the floor.
error-bird-outside = The bird has to start between the ceiling and the floor.
error-pipes-too-close = “spacing” has to be more than “pipe_width”.
error-too-fast = The speed cannot be more than the distance from the bird’s rim to the left side.
error-too-many-pipes = That is too many pipes. The limit is { $most }, listed or on screen.
