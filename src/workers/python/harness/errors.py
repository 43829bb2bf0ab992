"""The exceptions that the engine can raise in a harness."""


class HarnessError(Exception):
    """The base of them all."""


class RequestError(HarnessError):
    """A request that a model's provider would refuse. Nothing was sent or spent."""


class MemoryFull(HarnessError):
    """The write would not fit. The store is unchanged."""


class MemoryReadOnly(HarnessError):
    """The store takes no more writes."""
