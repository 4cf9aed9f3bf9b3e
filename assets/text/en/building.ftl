## Building a game

building-courses = After lesson 12: build your own games
get-game = Get the PyGame game
preview-restart = Start again
preview-idle = Your game so far
preview-steer-flappy = Space or a click takes over
preview-steer-pong = ↑, ↓ or a drag takes over
preview-crashed = Crash!
preview-description = Your game, run by your own functions. Score: { $score }
preview-unwritten = Still to do: page { $pages }
preview-stopped = The game stopped in your code on page { $page }. { $cause }
preview-unusable = The game stopped, because it cannot use what one of your functions gave back. Check the names and the return lines.

## Comments in a game's file

game-about-flappy = Flappy. Space or a click starts the game, and flaps.
game-about-pong = Pong. The up and down keys move the left paddle.
game-the-rest = The rest of the game calls your functions, and draws.
game-frame = One frame. There are 60 in a second.
game-keep-bird = The bird stays on the screen, crash or no crash.
game-spin = A return speeds the ball up. A hit near the paddle’s end bends its path.
game-lost-ball = A ball that has got away is served again.
game-set-aside = Python cannot use this yet, so it is kept as a comment:

## The command line

cli-starter = Write Flappy or Pong as a PyGame file, with the functions left to fill in
cli-game = Which game
cli-solution = Fill in the teacher’s solutions
error-starter-format = The name { $file } has to end in .py.
error-starter-would-replace = { $file } has other code in it, which would be lost. Choose another name, or remove that file first.

## The plan, for the teacher

plan = Plan for nine classes
plan-about = Three weeks, with three classes of 45 minutes in each. The numbers are minutes. Lessons 13 to 16 are for those who finish early.
plan-class = Week { $week }, class { $number }: { $title }
plan-1-title = a circle and an edge
plan-1 =
    5 • A pupil plays Flappy on the board. At the crash, step back one frame and ask: how does it know?
    13 • Lessons 1 and 2, in pairs.
    10 • Lesson 3. Vote on d before anyone types.
    10 • Lesson 4.
    7 • In the Probe, build the proof up, with the class saying each step. Exit question: r = 13, 5 from the line; what is d? (12)
plan-2-title = rectangles and walls
plan-2 =
    4 • In the Probe with answers hidden, drag the circle and vote: hit or miss?
    10 • Lesson 5.
    16 • Lessons 6 and 7. Collect the counterexamples on the board.
    8 • Lesson 8.
    7 • Pong’s tiny court, one frame at a time. Exit question: Y = 12, s = 2; where does the ball bounce? (10)
plan-3-title = bounces and bugs
plan-3 =
    10 • Lesson 9.
    10 • Lesson 10.
    18 • Lessons 11 and 12.
    7 • The symptoms in mystery mode, as a contest.
plan-4-title = Flappy flies
plan-4 =
    8 • Do page 1 of Build Flappy together. Make one slip on purpose, and read the reply aloud.
    17 • Pages 1 to 3, in pairs. Swap the typist at each page.
    15 • Page 4. Ask what the hatched places in the figure have in common.
    5 • Everyone saves their file. Exit question: why is the strip tested before the root? (A negative has none.)
plan-5-title = Flappy crashes
plan-5 =
    5 • Draw a pipe on the board, and label its four edges with x, y, w and h.
    25 • Build Flappy, pages 5 to 7.
    15 • Page 8: get the PyGame game, run it, and change one number. Install pygame before this class.
plan-6-title = Pong moves
plan-6 =
    5 • Put the four states on the board, with the signs of dx and dy.
    33 • Build Pong, pages 1 to 4.
    7 • Everyone hands in their file. Drop them all on your window, to see who needs help next time.
plan-7-title = Pong plays
plan-7 =
    10 • Project the commonest mistakes in the hand-ins, which carry no names. The class finds each faulty line.
    22 • Build Pong, pages 5 and 6. Before page 6, ask how fast a ball has to be to jump a paddle.
    13 • Page 7: get the PyGame game, and play a neighbour’s.
plan-8-title = make it your own
plan-8 =
    25 • Each pupil changes one game: two players, a coin to catch, or pipes that move up and down.
    12 • Drop the changed file on Nearmiss, and mend what it finds.
    8 • Everyone hands in their file and their game. Afterwards, drop them on your window and print the feedback, or run `nearmiss class FOLDER -o marks.html`.
plan-9-title = feedback and a games fair
plan-9 =
    10 • Hand out the pages of feedback. Step through the commonest mistake together.
    15 • Each pupil mends one thing, and hands in again.
    20 • Pupils play each other’s games, and hunt for counterexamples. For the mark book, run `nearmiss class FOLDER -o marks.csv`.
