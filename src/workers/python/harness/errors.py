"""The exceptions that the engine can raise in a harness."""


class HarnessError(Exception):
    """The base of them all."""


class RequestError(HarnessError):
    """A request that a model's provider would refuse. Nothing was sent or spent."""


class ProviderError(HarnessError):
    """The provider failed. Only a problem that injects such faults raises it. It costs no step."""

    def __init__(self, message: str, status: int = 500, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after
        """Seconds to wait before trying again, if the provider said."""


class MemoryFull(HarnessError):
    """The write would not fit. The store is unchanged."""


class MemoryReadOnly(HarnessError):
    """The store takes no more writes."""
