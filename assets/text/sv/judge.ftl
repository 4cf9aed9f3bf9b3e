# What the judge finds in a function.
