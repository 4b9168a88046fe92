"""What can go wrong."""


class ParlourError(Exception):
    """Any failure of an engine."""


class EngineError(ParlourError):
    """The engine refused a command. `code` is the protocol's, such as `occupied` or `bad_value`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class EngineTerminatedError(ParlourError):
    """The engine cannot be reached, has ended or has fallen silent. It is of no more use."""
