"""The HTTP interface, the local server, and the static site's builder."""
