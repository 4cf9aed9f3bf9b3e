# The My code screen.

error-code-for-other-shapes = Код нема функцију за ове облике.
error-code-fixed-size = Код је написан само за { $name } = { $value }.
error-code-no-ball = Функција мора да врати четири броја: return x, y, dx, dy
error-code-ball-too-far = Функција је вратила број изван ±1000000.
