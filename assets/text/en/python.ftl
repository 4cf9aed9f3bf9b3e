# Errors in a Python program. These are plain text, with no formulas.

## Where

python-at-line = Line { $line }: { $cause }
python-named-at-line = Line { $line }, { $name }: { $cause }
python-in-call = In the call: { $cause }
python-named-in-call = In the call, { $name }: { $cause }

## Syntax

python-syntax = Python cannot read “{ $text }”.
python-unclosed = The bracket { $text } is never closed.
python-unclosed-text = A text has no closing quotation mark.
python-colon-needed = The line needs a colon at its end.
python-single-equals = One = gives a name a value. To compare, write ==.
python-reversed-sign = The equals sign comes last: write <= or >=.
python-and-or = Python writes “and” for && and “or” for ||.
python-bars = For |a|, write abs(a).
python-strange-sign = The sign { $signs } is not part of Python.
python-pasted = Such signs come with code that is pasted from a document or a web page. Type the quotation marks, dashes and spaces again.
python-indent-needed = After a line that ends in a colon, the next line must be indented.
python-indent-wrong = The indentation does not match the lines above.
python-tabs = Tabs and spaces are mixed. Indent with spaces only.
python-outside-function = “{ $text }” belongs inside a function. Put a def line above it, and indent it.
python-outside-loop = “{ $text }” belongs inside a loop.
python-given-twice = “{ $text }” is given twice.
python-no-outer-variable = No function around this one has a variable “{ $text }”.
python-call-needs-value = The call must end with something that has a value.

## Names and calls

python-missing-name = { $name } has no value. Check its spelling, or add a line that starts with “{ $name } =” and gives it one.
python-other-case = { $name } has no value, but { $meant } has. To Python, capital and small letters differ.
python-unbound = { $name } is used before the function has given it a value. To change a variable from outside, begin the function with “global { $name }”.
python-no-attribute = { $kind } has nothing called { $name }.
python-not-in-math = math has nothing called { $name }.
python-read-only = { $name } cannot be set on a value of the type { $kind }.
python-not-callable = A value of the type { $kind } cannot be called. To multiply, write * before the bracket.
python-too-many = { $function } is given too many values: { $given }, where it takes { $most }.
python-too-few = { $function } is given no value for { $name }.
python-no-parameter = { $function } has no parameter called { $name }.
python-wrong-count = { $function } is given the wrong number of values.
python-default-first = { $name } has no default, so it must come before the fields that have one.
python-raised = The program raised { $text }.

## Types

python-operands = { $sign } does not work between { $left } and { $right }.
python-slip-caret = For a power, write ** and not ^.
python-slip-none = A function that ends without return gives None.
python-slip-uncalled = To call a function, put () after its name.
python-wrong-kind = A value of the type { $kind } does not work here.
python-number-needed = A number is needed here, not { $kind }.
python-whole-needed = A whole number is needed here, not { $kind }.
python-decimal-for-whole = A whole number is needed here, not a float. int(…) makes one.
python-text-needed = A text is needed here, not { $kind }.
python-pair-needed = A pair of numbers is needed here, and this { $kind } is not one.
python-rect-needed = A Rect is needed here, not { $kind }.
python-no-items = A value of the type { $kind } has no items to take this way.
python-unchangeable = The items of a value of the type { $kind } cannot be changed.
python-unhashable = A value of the type { $kind } cannot be a key or go in a set.

## Values

python-by-zero = This divides by zero.
python-negative-root = A negative number has no square root. Test for that before taking the root.
python-complex = A root of a negative number was taken, which gives a complex number. Test for a negative before taking the root.
python-overflow = The number is too large for a float.
python-bad-value = { $function } does not work with this value.
python-no-direction = A vector of length zero has no direction.
python-zero-step = The step cannot be zero.
python-empty = { $function } is given nothing to choose from.
python-index = There is no item { $index }: the length is { $length }, and counting starts at 0.
python-no-key = There is no key { $key }.
python-no-item = { $item } is not among the items.
python-no-more = There are no more items.
python-unpack-few = There are too few values for the names: { $given } for { $wanted }.
python-unpack-many = There are too many values for the names: more than { $wanted }.
python-dict-changed = The dict changed size while the loop went through it.

## Outside the subset

python-unsupported = Nearmiss does not run “{ $text }”.
python-opaque = This needs a value from “{ $text }”, which Nearmiss does not run. Put a number in its place.
python-several-bases = Nearmiss does not run a class that has more than one base.
python-set-order = Nearmiss does not go through a set, as its order is not fixed. Use a list, or sorted.
python-is = Whether “is” holds between equal values is a matter of chance. Write ==.

## Budgets

python-too-long = The program is longer than { $size } kB.
python-too-nested = Too much is nested here. Split it into several lines.
python-too-slow = The code was stopped, as it took too many steps. Is there a loop that never ends?
python-too-deep = The code was stopped, as its calls went too deep. Does a function call itself without end?
python-too-much-memory = The code was stopped, as it needs too much memory.
python-too-large = The code was stopped, as a number grew too large.
