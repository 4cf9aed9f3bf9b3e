# Errors in a Python program. These are plain text, with no formulas.
