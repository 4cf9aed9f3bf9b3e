# Pairs of shapes beyond the circle and the edge.

## The picker, the handles and the command line

more-shapes = More shapes
class-4 = For those who want more: other shapes
probe-point-point = Two points
probe-point-circle = Point and circle
probe-point-segment = Point and segment
probe-point-rect = Point and rectangle
probe-point-polygon = Point and polygon
probe-circle-circle = Two circles
probe-circle-segment = Circle and slanted segment
probe-circle-rect = Circle and nearest point
probe-circle-polygon = Circle and polygon
probe-segment-segment = Two segments
probe-segment-rect = Segment and rectangle
probe-segment-polygon = Segment and polygon
probe-rect-rect = Two rectangles
probe-rect-polygon = Rectangle and polygon
probe-polygon-polygon = Two polygons
probe-moving-circle-segment = Fast ball and segment
probe-moving-circle-rect = Fast ball and rectangle
probe-moving-circle-circle = Fast ball and circle
probe-moving-rect-circle = Fast box and circle
probe-moving-rect-segment = Fast box and segment
probe-moving-rect-rect = Fast box and rectangle
handle-first-shape = First shape
handle-second-shape = Second shape
handle-first-corner = Corner or end of the first shape
handle-second-corner = Corner or end of the second shape
handle-second-radius = Radius of the second shape
handle-move = End of the move
cli-segment = A segment: its two ends
cli-point = A point
cli-polygon = A convex polygon: its corners in order
cli-move = How far the first shape moves
cli-mover = Which of a circle and a rectangle moves [default: circle]
cli-method = For a circle: “nearest” against a rectangle, “turn” against a segment
error-two-shapes = Give exactly two shapes, each a point, circle, segment, rect or polygon.
error-odd-coordinates = Each corner needs two numbers, x and y.
error-corner-count = A polygon has at least 3 corners, and the limit is { $most }.
error-not-convex = The polygon is not convex at corner { $corner }, where x = { $x } and y = { $y }.
error-cannot-move = A move needs a circle or a rectangle, against a circle, a segment or a rectangle.
error-one-method = These shapes have only one method, so leave “method” out.

## Any pair

pair-miss = They have no point in common.
pair-touch = They only just meet. A touch is a hit.
pair-overlap = One reaches inside the other.

## Points and circles

distance-too-far = The distance is more than the reach.
distance-legs-title = How far across, and how far down?
distance-legs = The way from { $from } to { $to } is the hypotenuse of a right triangle with legs along the axes.
distance-square-title = Pythagoras gives the distance
distance-square = Keep it squared. Squares compare as the lengths do, and need no root.
distance-points-title = Is the distance zero?
distance-points = Points have no size, so they meet only by being in the same place.
distance-radius-title = Within the radius?
distance-radius = The circle is every point that is at most $r$ from its centre.
distance-radii-title = Do the radii span the distance?
distance-radii = Each circle covers one radius of the way between the centres. They meet if nothing is left over.

## The nearest point

nearest-too-far = Even the nearest point is out of reach.
nearest-clamp-title = Find the nearest point, $N$
nearest-clamp = To clamp a number is to move it into a range, as little as possible.
nearest-agree-title = Check by the four edges
nearest-agree = By the nearest point: **{ $nearest }**. By the edges: **{ $edges }**. Both ask whether the centre is in the same rounded rectangle, so they always agree.

## Shadows

shadows-apart = The shadows have a gap, so a line fits between the shapes.
shadows-miss = One shadow ends before the other starts. One gap is enough for a miss.
shadows-touch = One shadow ends exactly where the other starts, so this is a touch at most.
shadows-overlap = Each shadow starts before the other ends, so there is no gap here.
intervals-axis-title = Do the shadows on { $axis } meet?
intervals-both-title = On both axes?
intervals-miss = A shared point would need a shared $x$ and a shared $y$. One is not enough.
intervals-touch = They meet on both, but on one only at an end: the shared points are on the boundary.
intervals-colliderect = PyGame’s colliderect takes such a touch for no hit, which is only a convention.
intervals-overlap = Any shared $x$ with any shared $y$ is a point of both shapes.
intervals-flat = They meet on both, but neither shape has an inside, so it is a touch.
axes-none-separates = No axis has a gap, so no line fits between them.
axes-side-title = Shadows meet across { $name }?
axes-side = The axis is at right angles to { $name }. { $outcome }
axes-corner-title = Shadows meet along { $name }?
axes-corner = The axis follows { $name }, to the nearest corner. { $outcome }
axes-plane-title = Shadows meet on { $name }?
axes-plane = The polygon has no area, so the { $name } axis is tried too. { $outcome }

## Sides of a line

sides-apart = A line keeps them apart.
sides-cross = The segments cross.
sides-share-stretch = They lie on one line, and share a stretch of it.
sides-on-title = On the line { $line }?
sides-on-miss = The sign of $s$ tells the side of the line. Only on the line is it zero.
sides-on-touch = $s$ is zero, so the point is on the line. The shadows tell whether it is between the ends.
sides-reach-title = Is the line { $line } reached?
sides-reach-miss = Every $s$ has the same sign, so the other shape is wholly on one side.
sides-reach-touch = Where $s$ is zero, the other shape is on the line. It does not cross over.
sides-reach-overlap = The sign of $s$ tells the side. Both signs occur, so the other shape crosses the line.
sides-inner-title = On the inner side of { $line }?
sides-inner-miss = $s$ is negative, so the point is on the outer side. One such side is enough for a miss.
sides-inner-touch = $s$ is zero: the point is on this side’s line, and that counts.
sides-inner-overlap = $s$ is positive, so the point is on the same side as the polygon.

## The turn

turn-clears-end = Near the line, but clear of the ends.
turn-title = Turn about $A$ until $AB$ is upright
turn = A turn keeps every distance. It leaves the centre $[across u]$ to the right of $A$ and $[circle v]$ below it.
turn-back-title = Turn back
turn-back = The numbers hold where the segment really lies: $[across u]$ is measured across the segment, and $[circle v]$ along it.

## A move

sweep-clear = The path stays out of the hit region.
sweep-grazes = The path just reaches the hit region. A touch is a hit.
sweep-tunnels = A hit between two frames. Neither frame shows it.
sweep-hits = Part of the path is in the hit region.
sweep-before-title = A hit in frame 0?
sweep-after-title = A hit in frame 1?
sweep-frame-hit = The centre’s distance to the obstacle is at most $r$, so a test of this frame finds the hit.
sweep-frame-miss = The centre’s distance to the obstacle is more than $r$, so a test of this frame finds nothing.
sweep-path-title = Does the path meet the hit region?
sweep-path-hit = The centre passes every point from $O$ to $O′$. At its closest it is within $r$ of the obstacle.
sweep-path-miss = The centre passes every point from $O$ to $O′$. Even at its closest it is more than $r$ from the obstacle.
sweep-contact-title = The first contact
sweep-contact = The path reaches the hit region at $[bound T]$, after the fraction $[bound t]$ of the move.
sweep-contact-between = The path reaches the hit region at $[bound T]$, between frames 0 and 1. A test of each frame alone lets the ball through.
sweep-contact-at-start = They are in contact before the move.
sweep-contact-none = The path never reaches the hit region, so there is no contact.
sweep-no-contact = there is none

sweep-frame-gap-hit = There is no gap $[across g]$ between the two, so a test of this frame finds the hit.
sweep-frame-gap-miss = There is a gap $[across g]$ between the two, so a test of this frame finds nothing.
sweep-path-gap-hit = The shape passes every place on the way. At its closest the gap $[across g]$ is closed.
sweep-path-gap-miss = The shape passes every place on the way. Even at its closest there is a gap $[across g]$.
bounce-normal-title = The normal
bounce-reflect-title = Which way now?
bounce-at-side = They meet at $K$, on a side. The normal $[across n]$ has length 1, and stands square to that side.
bounce-at-corner = They meet at the corner $K$. The normal $[across n]$ has length 1, and stands square to the moving shape there.
bounce-at-rim = They meet at $K$, on the rim. The normal $[across n]$ has length 1, and points away from the centre.
bounce-mirrors = The part of $v$ along $[across n]$ is turned round, and the part along the surface is kept.
bounce-flips-x = The normal is horizontal, so only $v_x$ flips, as at a paddle in Pong.
bounce-flips-y = The normal is vertical, so only $v_y$ flips, as at a wall in Pong.
bounce-grazes = No part of $v$ runs along $[across n]$, so it brushes past unchanged.
bounce-at-start = With no first contact on the way, there is no one place to bounce at.
