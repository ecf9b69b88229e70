"""The error that the commands print as one line."""


class DeployError(Exception):
    """Something that the user must put right. Its message says what."""
