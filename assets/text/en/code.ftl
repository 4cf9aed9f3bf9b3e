# The My code screen.
