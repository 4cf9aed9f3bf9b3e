# The My code screen.

error-code-for-other-shapes = The code has no function for these shapes.
error-code-fixed-size = The code is written for { $name } = { $value } only.
error-code-no-ball = The function has to return four numbers: return x, y, dx, dy
error-code-ball-too-far = The function returned a number beyond ±1000000.
