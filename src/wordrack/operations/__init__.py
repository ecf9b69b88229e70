"""The contract: each operation's request, result and function, declared once in its own module."""
