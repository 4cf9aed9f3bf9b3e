# The mistakes that are written in Python, and faults of a path.
