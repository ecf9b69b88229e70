"""Word data on disk: the built-in lexicons, users' files, and the cache of their indexes."""
