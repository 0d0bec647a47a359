"""The one way to say no."""


class Refusal(Exception):
    """Something that may not be done. Its text is one sentence that names the cause."""


class NotFound(Refusal):
    """The thing does not exist, or the person asking may not know that it does."""


class GameGone(NotFound):
    """It has been deleted, and with it the seat of whoever asks."""

    def __init__(self) -> None:
        super().__init__("That game no longer exists.")


class UnknownCode(NotFound):
    """A scanned or typed code that leads nowhere."""


class Question(Refusal):
    """Something that is done only if its person says yes. The form then comes back with `yes`."""

    def __init__(self, question: str, yes: str) -> None:
        super().__init__(question)
        self.yes = yes
