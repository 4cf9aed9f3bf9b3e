
## Worksheets

worksheet-title = Collision geometry
worksheet-key = Collision geometry: key
worksheet-version = **Version { $letter }** • seed { $seed }
worksheet-name = Name
worksheet-class = Class
worksheet-date = Date
worksheet-figure = Figure for problem { $number }

topic-verdicts = Miss, touch or overlap
topic-verdicts-hint = As on a screen, $y$ grows downwards. Only part of each circle is drawn, so decide by calculation, and show your working.
topic-reflection = Reflection
topic-reflection-hint = Reflecting in $y = x$ turns a horizontal edge into a vertical one. With $y$ down, that line runs down to the right. Only part of each circle is drawn.
topic-contact = Points of contact
topic-contact-hint = Shapes are in contact as soon as they share one point. As on a screen, $y$ grows downwards. Only part of the circle is drawn.
topic-states = Tracing states
topic-states-hint = The court is 16 × 12, the ball 2 × 2 and each paddle 1 × 4. A position is a top-left corner. In each frame the ball moves 1 along each axis. If it then touches a wall or a paddle, even at a corner, it bounces in that same frame. If it touches the left or right side of the court, that is a goal.

problem-edge = A circle has centre { $centre } and radius { $radius }. An edge runs from { $a } to { $b }. Do they miss, touch or overlap?
problem-rect = A circle has centre { $centre } and radius { $radius }. A rectangle has its top-left corner at { $corner }, width { $width } and height { $height }. Do they miss, touch or overlap?
problem-reflection =
    A circle has centre { $centre } and radius { $radius }. An edge runs from { $a } to { $b }.
    a) Reflect $O$, $A$ and $B$ in the line $y = x$, and give the coordinates of their images.
    b) Use the images to decide whether the circle and the edge miss, touch or overlap.
problem-slide =
    A circle with radius { $radius } starts with its centre at { $centre }. It moves straight down and passes through the edge from { $a } to { $b }.
    a) Where is the centre at the first contact, and which point do the shapes share?
    b) Answer the same for the last contact.
problem-left-paddle =
    The left paddle has its top-left corner at { $corner }, width { $width } and height { $height }. The ball is a square with side { $size }, and its top-left corner has the coordinates $b_x$ and $b_y$.
    a) What is $b_x$ when the ball touches the paddle’s right side?
    b) For which values of $b_y$ does it touch that side? A corner counts.
problem-right-paddle =
    The right paddle has its top-left corner at { $corner }, width { $width } and height { $height }. The ball is a square with side { $size }, and its top-left corner has the coordinates $b_x$ and $b_y$.
    a) What is $b_x$ when the ball touches the paddle’s left side?
    b) For which values of $b_y$ does it touch that side? A corner counts.
problem-trace = The ball starts at { $ball }. The paddles stand still at { $left } and { $right }. Fill in the table, with the state after any bounce.

answer-verdict = **{ $verdict }.** { $reason }
answer-slide =
    a) The centre is at { $first }, and the shared point is { $a }.
    b) The centre is at { $last }, and the shared point is { $b }.
answer-paddle =
    a) { $across }
    b) { $range }
answer-paddle-highest = Is there contact at the highest position, { $ball }?
answer-paddle-lowest = Is there contact at the lowest position, { $ball }?
answer-trace = In frame { $frame } the ball is at { $ball }. The figure shows the path of its top-left corner.

## The command line

cli-export = Draw a scene as an SVG or PNG slide
cli-output = The file to write
cli-part = What to draw: the figure or frame, Flappy’s close-up, or Pong’s state diagram
cli-theme = The colours to draw in
cli-no-formulas = Leave out the step and its formulas
cli-no-answers = Leave out the verdict and the results
cli-build-up = Leave out the marks of the Probe’s later steps
cli-coordinates = Show Pong’s origin, axes and anchors
cli-worksheet = Write a worksheet to print, in versions A and B, with a worked key
cli-seed = The same seed gives the same problems
cli-topics = The topics to include [default: all]
cli-sheets = Whether to write the problems, the key or both

error-picture-format = The name “{ $file }” has to end in .svg or .png.
error-no-such-part = This scene has no part “{ $part }”. Choose from: { $names }.

## Exporting from the window

export = Export…
export-title = Export a picture
export-what = What to export
export-figure = The game
export-close-up = The close-up
export-diagram = The state diagram
export-format = Format
export-svg = SVG (sharp at any size)
export-png = PNG (for a slide)
export-include = Include
export-formulas = Formulas
export-answers = Answers
export-faulty-verdict = Faulty rule: { $verdict }
export-exact-verdict = Exact rule: { $verdict }
export-preview = Preview of the picture
export-answers-hidden = The screen is hiding the answers, so the picture hides them too.
export-picture = Save the picture
export-frames = Save the frame table (CSV)
worksheets = Worksheet…
worksheets-title = Make a worksheet
worksheet-about = Versions A and B, each with a worked key. The same seed gives the same problems.
worksheet-seed = Seed
worksheet-topics = Topics
worksheet-sheets-both = Problems and key
worksheet-sheets-problems = Problems only
worksheet-sheets-key = Key only
file-kind-svg = SVG picture
file-kind-png = PNG picture
file-kind-csv = CSV table
