# Recordings of real games, and their audit.

recorded-line = line { $line }
recorded-line-in = line { $line } in { $file }
recorded-the = { $noun ->
        [circle] the circle
        [ellipse] the ellipse
       *[rect] the rectangle
        [polygon] the polygon
        [line] the line
        [image] the picture
        [text] the text
    } of { $cause }
recorded-edge = { $side ->
       *[left] the window’s left edge
        [top] the window’s top edge
        [right] the window’s right edge
        [bottom] the window’s bottom edge
    }

recorded-bounced = Bounced off { $cause }
recorded-ended-on-contact = Ended at { $cause }
recorded-passed-through = Went through { $cause }
recorded-stuck = Got stuck in { $cause }
recorded-ignored-overlap = Sank into { $cause }
recorded-turned-in-the-open = Turned round { $gap } px short of anything
recorded-ended-in-the-open = Ended { $gap } px short of anything

recorded-touch = They just touch in this frame.
recorded-overlap = They overlap by { $depth } px in this frame.
recorded-short = They are { $gap } px apart in this frame, which is about one step at most. The game did not draw the moment when they met.
recorded-only-boxes = Only their bounding boxes meet in this frame. The shapes that you see are { $gap } px apart.
recorded-boxes-met = Their bounding boxes meet, but the shapes that you see do not.
recorded-open-why = It is still { $gap } px from { $cause }, and a step is only { $step } px.
recorded-passed-through-why = It is on one side in frame { $before }, and one move takes it to the other. It moves { $step } px a frame, and the two together are { $width } px wide, so no frame has to show them meeting.
recorded-stuck-why = It turned again and again without getting out. Turns in a row: { $turns }.
recorded-ignored-overlap-why = They overlap by { $depth } px in this frame, and it goes on as if nothing were there.
recorded-late-why = They already overlap by { $depth } px in this frame, but the game notices only later.

recorded-passed-through-fix = Test the whole move, or take smaller steps.
recorded-stuck-fix = Turn it only when it is heading in, or move it out first.
recorded-ignored-overlap-fix = Test the whole shape against every obstacle, and not just one point of it.
recorded-turned-in-the-open-fix = Test with the same place and size that you draw with.
recorded-ended-in-the-open-fix = Test the shape that you draw, with its own place and size.

recorded-ending-closed = The game was closed.
recorded-ending-exited = The game ended by itself.
recorded-ending-crashed = The game stopped with an error.
recorded-ending-interrupted = The game was stopped with Ctrl+C.
recorded-ending-stopped = The game was stopped after the frames that were asked for.
recorded-ending-stalled = The game was stopped, since it showed no more frames.
recorded-ending-full = The game went on, but the recording was full.
recorded-ending-killed = The game was cut off.

error-recording-version = This recording is of version “{ $text }”, which takes a newer Nearmiss.
error-recording-damaged = The recording is damaged. Record the game again.
error-recording-too-long = A recording can have at most { $frames } frames, with { $shapes } shapes in all.
error-recording-cut-short = The recording is cut short before its first frame. Copy the whole file, or record the game again.
error-recording-empty = The game showed no frame. It has to open a window, and call pygame.display.flip() or update().
error-recording-crashed = The game stopped before its first frame: { $error }
error-recording-has-no-scene = { $file } is a recording. Open it in the window, or use “nearmiss audit”.
error-not-a-recording = { $file } is not a recording. Make one with “nearmiss record”.
error-no-python = Python was not found. Get it from python.org, and then get pygame with: python -m pip install pygame
error-not-python = { $python } does not start as Python. Python is at python.org.
error-old-python = { $python } is older than Python 3.9. Get a newer one from python.org.
error-no-pygame = Python is there, but pygame is missing. Get it with: { $python } -m pip install pygame
error-recording-over-code = The recording must not replace { $file }. Give it a name that ends in .nmrec.
error-recorder-failed = Python could not run the recorder: { $detail }
error-recorder-silent = Python ended before the game began. Check that “import pygame” works in it.
error-line-draws-nothing = Line { $line } drew nothing. These lines did: { $lines }.

file-kind-nmrec = Recordings
cli-record = Run a PyGame game unchanged, and open what it drew
cli-record-game = The Python file that starts the game
cli-record-output = Write the recording here, and open no window
cli-record-frames = Stop the game after so many frames
cli-record-python = The Python to run it with
cli-audit = List the bounces and faults in a recording
cli-audit-file = A recording
cli-audit-follow = Follow the shape that this line draws
cli-audit-json = Print one line of JSON
audit-frames = { $game }, frames: { $frames }.
audit-following = Following { $cause }.
audit-nothing-to-follow = It drew no shape to follow.
audit-faults = Faults found: { $count }.
