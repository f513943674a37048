"""How a simulated party fails."""


class Broken(BaseException):
    """A promise was not kept. Not an `Exception`, or the server would log it and carry on."""


def require(kept: object, promise: str) -> None:
    if not kept:
        raise Broken(promise)
