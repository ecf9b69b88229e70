"""The newspaper Jumble."""
