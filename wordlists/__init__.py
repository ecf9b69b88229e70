"""The built-in lexicons' word data, and the scripts that regenerate it from its packages."""
