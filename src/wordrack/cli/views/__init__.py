"""Results as text: laid out for a reader on a terminal, and one a line in a pipe.

An operation's view is the module of its name. It has `lines(result, params, screen)` for standard
output, and may have `remarks`, with the same arguments, for standard error. Its `SWITCHES`, if it
has any, are flags that change only what is shown, with their help. Those given are among `params`.
"""
