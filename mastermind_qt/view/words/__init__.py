"""All that both front ends say: wording, colours, the language and the command lines' parser.

It is given values and returns plain text, never markup. It makes no query and holds no policy,
and imports `runtime` and what lies below that.
"""
