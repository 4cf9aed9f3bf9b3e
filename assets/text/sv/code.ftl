# The My code screen.

error-code-for-other-shapes = Koden har ingen funktion för de här formerna.
error-code-fixed-size = Koden är bara skriven för { $name } = { $value }.
error-code-no-ball = Funktionen måste returnera fyra tal: return x, y, dx, dy
error-code-ball-too-far = Funktionen returnerade ett tal bortom ±1000000.
