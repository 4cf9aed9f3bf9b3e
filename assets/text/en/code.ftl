# The My code screen.

error-code-for-other-shapes = The code has no function for these shapes.
error-code-fixed-size = The code is written for { $name } = { $value } only.
error-code-no-ball = The function has to return four numbers: return x, y, dx, dy
error-code-ball-too-far = The function returned a number beyond ±1000000.

error-code-too-long = The code is too long. The limit is { $kilobytes } kB.
error-code-fixed-height = The code is written for one height of rectangle, and Flappy’s pipes have many. Give the function the height as a parameter.
error-code-game-too-long = The code has used up the steps that one game may take.
error-code-without-rule = “{ $key }” needs rule = "my-code".
error-code-has-no-scene = { $file } is Python, and has no scene. Try: nearmiss judge { $file }
file-kind-any = Scenes, lessons and Python
file-kind-py = Python program
shared-code = It opens this code in My code.
earlier-lines = { $file }, lines: { $lines }

test-vertical = Circle and vertical edge
test-horizontal = Circle and horizontal edge
test-rect = Circle and rectangle
test-circles = Two circles
test-boxes = Two boxes
test-pong = Pong’s ball
test-vertical-task = Return True if the circle with centre (cx, cy) and radius r meets the edge from (x, y1) down to (x, y2).
test-horizontal-task = Return True if the circle with centre (cx, cy) and radius r meets the edge from (x1, y) across to (x2, y).
test-rect-task = Return True if the circle with centre (cx, cy) and radius r meets the rectangle with top-left corner (x, y), width w and height h.
test-circles-task = Return True if the circle with centre (x1, y1) and radius r1 meets the one with centre (x2, y2) and radius r2.
test-boxes-task = Return True if the two boxes meet. Each has a top-left corner (x, y), a width w and a height h.
test-pong-task = Return the next x, y, dx, dy of a square ball with top-left corner (x, y) and side s. It bounces off the walls at 0 and Y, and off the two Rects in paddles.

code-editor = Python code
code-invitation = Write the function, and see where it is wrong
code-or-drop = Or paste your own, or drop your game’s .py file here. Its window and main loop are never run.
code-judging = Trying it…
code-hint = Hint: { $hint }
add-stub = Add it for me
code-passes = right
code-differs = differs by convention
code-fails = wrong
called-as = Called as
code-says = Your code says
code-says-short = Code
code-truth = In fact
code-hit = Hit
code-error = Error
see-the-proof = See the proof
gap-of = gap { $length }
path-is-sound = This path is right. Drag the ball to try another.
path-stops = The code stops with an error in frame { $frame }.
path-waits = The ball’s path shows here once the code runs.
step-through = Step through
next-line = Next line
stop-stepping = Back to the findings
code-line = Line { $line }
code-returns = The call returns { $value }.
code-printed = It printed:
code-cut-short = Only the first { $count } steps are shown.
pick-a-symptom = Pick a symptom
another-failure = Another failure
play-flappy-with-it = Play Flappy with it
play-pong-with-it = Play Pong with it

rule-my-code = My code
code-decides = Your code decides.
edit-the-code = Back to the code
code-no-mistake-yet = It has made no mistake so far.
code-right-here = It is right here.
code-wrong-hit = It finds a hit here, and is wrong.
code-wrong-miss = It finds no hit here, and is wrong.
code-moves-ball = The code moves the ball to { $ball }.
code-turns-ball = The code turns the ball, and puts it at { $ball }.

find-my-bug = Find my bug
pick-a-symptom-about = See what goes wrong in your game happen in ours.
record-my-game = Record my game…
record-my-game-about = Runs it in your own Python, and then steps through what it drew.
download-recorder = Download the recorder
download-recorder-about = It runs your game in your own Python, and writes a file to drop here.
recorder-how = Put { $file } beside your game, and run: python { $file } game.py. Then drop the .nmrec file that it writes here.
recorder-running = Recording { $file }. Play until it goes wrong, and then close the game’s window.
back-to-recording = Back to the recording
recorded-way-back = My code leads back to the recording.
recorded-next = Next finding
recorded-previous = Previous finding
recorded-verdict = In this frame: { $verdict }.
recorded-pick-another = Press another shape to test the two.
recorded-no-faults = No fault was found.
recorded-how-to = Press a shape to see the line that drew it, to test it against another, or to follow it.
recorded-follow = Follow it
recorded-is-obstacle = It is an obstacle
recorded-is-scenery = It is scenery
recorded-show-fix = Show me the fix
recorded-likely = The likely mistake: “{ $rule }”
