# The mistakes that are written in Python, and faults of a path.

rule-centre-only = Centre only
rule-centre-only-about = Tests only the centre.
rule-centre-only-cause = The test asks whether the centre is inside the other shape. But the rim gets there first, a whole radius before the centre does.
rule-centre-only-cure = Find the rectangle’s point that is nearest to the centre, and ask whether it is within $r$.
rule-centre-only-behaves = It behaves as if only the centre of the shape could hit anything.
rule-centre-only-hint = Which part of the shape gets there first?
symptom-centre-only = The bird is halfway into the pipe before it dies.

rule-corners-only = Corners only
rule-corners-only-about = Tests only the corners.
rule-corners-only-cause = The test asks whether a corner is inside the other shape. But two shapes can meet along a side, with every corner left outside.
rule-corners-only-cure = Test the rectangle’s nearest point, which may lie between two corners.
rule-corners-only-behaves = It behaves as if only corners could be hit.
rule-corners-only-hint = Can two shapes overlap while every corner stays outside?
symptom-corners-only = The bird flies through a pipe, unless it meets a corner.

rule-front-only = Front only
rule-front-only-about = Tests only the front.
rule-front-only-cause = The test asks only about the foremost point, at $c_x + r$. The top, the bottom and the back can meet a pipe while that point is clear of it.
rule-front-only-cure = Find the rectangle’s point that is nearest to the centre, and ask whether it is within $r$.
rule-front-only-behaves = It behaves as if only the front of the shape, on its right, could hit anything.
rule-front-only-hint = What if the shape is hit from above, or from behind?
symptom-front-only = The bird’s beak hits pipes, but its back and tail do not.

rule-diameter-for-radius = Diameter for radius
rule-diameter-for-radius-about = Reaches twice as far as it should.
rule-diameter-for-radius-cause = The test uses the circle’s whole width as its reach. From the centre to the rim is only half of that, so the circle acts twice as large as it looks.
rule-diameter-for-radius-cure = Compare the distance with the radius $r$, which is half the width.
rule-diameter-for-radius-behaves = It behaves as if a circle were twice as large as it is.
rule-diameter-for-radius-hint = How far is it from the centre to the rim?
symptom-diameter-for-radius = The bird dies a little way from the pipe, on every side.

rule-corner-for-centre = Corner for centre
rule-corner-for-centre-about = Takes a rectangle’s corner for its centre.
rule-corner-for-centre-cause = A rectangle is given by its top left corner, but the test measures from that point as if it were the centre. So it tests a rectangle that lies half a width to the left, and half a height up.
rule-corner-for-centre-cure = Add half the width and half the height to the corner, and measure from there.
rule-corner-for-centre-behaves = It behaves as if a rectangle’s x and y were its centre.
rule-corner-for-centre-hint = Which point of a rectangle do its x and y give?
symptom-corner-for-centre = The bird hits pipes where they are not drawn.

rule-distance-against-square = Distance against square
rule-distance-against-square-about = Compares a distance with a squared radius.
rule-distance-against-square-cause = The test takes the root to get the distance, and then compares it with $r²$. A circle of radius 10 then reaches 100.
rule-distance-against-square-cure = Compare the distance with $r$, or its square with $r²$.
rule-distance-against-square-behaves = It behaves as if the distance were compared with the radius squared.
rule-distance-against-square-hint = Are both sides of your comparison lengths, or is one of them a square?
symptom-distance-against-square = The bird dies while the pipe is still far away.

rule-whole-line = Whole line
rule-whole-line-about = Tests the line that an edge lies on.
rule-whole-line-cause = The test asks only how far the centre is from the edge’s line. That line goes on for ever, but the edge stops at its ends.
rule-whole-line-cure = Measure to the nearest point between the edge’s ends.
rule-whole-line-behaves = It behaves as if an edge went on for ever.
rule-whole-line-hint = What should happen past the end of an edge?
symptom-whole-line = The bird hits an invisible wall in the gap.

rule-whole-numbers = Whole numbers
rule-whole-numbers-about = Cuts the position to whole numbers.
rule-whole-numbers-cause = The position loses its decimals in every frame, as it does in a PyGame Rect. At speed 2.5 the ball then goes 2 to the right, but 3 to the left.
rule-whole-numbers-cure = Keep the position with its decimals, and round it only to draw.
rule-whole-numbers-behaves = It behaves as if the position were rounded to whole numbers in every frame.
rule-whole-numbers-hint = Where does the half go when the ball moves by 2.5?
symptom-whole-numbers = The ball is faster one way than the other.

rule-no-far-side = No far side
rule-no-far-side-about = The paddle reaches all the way to the goal.
rule-no-far-side-cause = The test asks whether the ball is past the paddle’s face, but never whether it is past its back as well. So all the space behind the paddle counts as paddle.
rule-no-far-side-cure = Ask whether the ball is between the paddle’s two sides.
rule-no-far-side-behaves = It behaves as if the paddle reached all the way back to the goal.
rule-no-far-side-hint = What does your test say about a ball that is already behind the paddle?
symptom-no-far-side = I missed the ball, but it bounced back from behind the paddle.

rule-always-flip-y = Always flip y
rule-always-flip-y-about = Flips the vertical part at any bounce.
rule-always-flip-y-cause = A paddle is treated like a wall, and flips the vertical part of the heading. The horizontal part is the one that leads into its face, so the ball carries on through.
rule-always-flip-y-cure = At a paddle’s face, flip the horizontal part.
rule-always-flip-y-behaves = It behaves as if every bounce flipped dy, even at a paddle’s face.
rule-always-flip-y-hint = Which of dx and dy takes the ball into the paddle?
symptom-always-flip-y = The ball wriggles sideways through the paddle.

rule-sticks-in-wall = Flip at the wall
rule-sticks-in-wall-about = Flips for as long as the ball is at a wall.
rule-sticks-in-wall-cause = The ball flips whenever it is found at a wall, even if it is already heading away. If it is still there at the next test, it flips back in, and never gets free.
rule-sticks-in-wall-cure = Flip only when the ball is heading into the wall.
rule-sticks-in-wall-behaves = It behaves as if the ball flipped whenever it is at a wall, even on its way out.
rule-sticks-in-wall-hint = What happens if the ball is still at the wall after it has turned?
symptom-sticks-in-wall = The ball clings to the wall and slides along it.

rule-textbook-behaves = It behaves as if the ball bounced only when it lands exactly on a surface.
rule-textbook-hint = What if the ball is 1 away from the surface, and moves by 3?
rule-flip-on-overlap-behaves = It behaves as if the ball flipped in every frame that finds it inside a paddle.
rule-flip-on-overlap-hint = What happens if the ball is still inside the paddle after it has turned?
rule-flip-both-behaves = It behaves as if a bounce flipped both dx and dy.
rule-flip-both-hint = Which of dx and dy takes the ball into the surface, and which takes it along?

path-passed-through-paddle = The ball went right through the paddle.
path-stuck-paddle = The ball got stuck in the paddle.
path-stuck-wall = The ball got stuck at the wall.
path-ignored-overlap-paddle = The ball sank into the paddle, and did not bounce.
path-ignored-overlap-wall = The ball sank into the wall.
path-wrong-bounce-paddle = The ball bounced the wrong way at the paddle.
path-wrong-bounce-wall = The ball bounced the wrong way at the wall.
path-turned-in-the-open = The ball turned with nothing there to hit.
path-drifted = The ball did not move by dx and dy, though nothing was in its way.

case-walls = Walls
case-faces = Faces
case-tips = Tips
case-paddle-ends = Ends
case-paddle-corners = Corners
case-missed-balls = Misses
case-fractional-speeds = Decimals
case-high-speeds = Fast
case-moving-paddle = Moving paddle

case-walls-wrong = Wrong at the walls
case-faces-wrong = Wrong at a paddle’s face
case-tips-wrong = Wrong at a paddle’s tips
case-paddle-ends-wrong = Wrong at a paddle’s ends
case-paddle-corners-wrong = Wrong at the corners
case-missed-balls-wrong = Wrong when the paddle misses
case-fractional-speeds-wrong = Wrong at speeds with decimals
case-high-speeds-wrong = Wrong at high speeds
case-moving-paddle-wrong = Wrong when the paddle moves

case-walls-hint = Where is the ball’s corner when it meets the top wall, and where when it meets the bottom one?
case-faces-hint = Which side of the ball meets this paddle, and which line of yours tests that?
case-tips-hint = Can the ball meet the paddle when only a little of it is level with the paddle?
case-paddle-ends-hint = What does your code do with a ball that comes at the paddle from above or below?
case-paddle-corners-hint = What if the ball meets two sides in the same frame?
case-missed-balls-hint = Which of your conditions should be false when the ball goes past the paddle?
case-fractional-speeds-hint = Which line of yours takes the position or the speed for a whole number?
case-high-speeds-hint = What if one step is longer than the paddle and the ball are wide?
case-moving-paddle-hint = What if the ball is already inside the paddle when the frame starts?
case-open-court-wrong = Wrong in open court
case-open-court-hint = Where should the ball be after a frame in which it meets nothing?

rally-no-ball = Its path cannot be followed
rally-no-court = The sizes that it is written for leave no room for a ball and two paddles.
