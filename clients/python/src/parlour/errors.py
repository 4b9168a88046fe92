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


class AnalysisRunningError(ParlourError):
    """The engine was asked something from inside its own `analysis` block."""

    def __init__(self) -> None:
        super().__init__("an analysis is running: leave its block first, or ask a second engine")


class EngineTerminatedError(ParlourError):
    """The engine cannot be reached, has ended or has fallen silent. It is of no more use."""
