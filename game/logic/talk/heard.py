"""The lines that have been said, so that none comes twice in an evening."""

DEALS_BEFORE_REPEATING = 40  # More than an evening: fifteen partidas have 30 at most.


class Heard:
    """What has been said lately. It outlasts a table, as an evening may have several."""

    def __init__(self) -> None:
        self._deal = 0
        self._said_in: dict[str, int] = {}
        self._company: list[str] = []

    def meet(self, company: list[str]) -> bool:
        """Whether to greet: not if they are the same regulars, and nobody has left the table."""
        new, self._company = company != self._company, company
        return new

    def part(self) -> None:
        self._company = []

    def begin_deal(self) -> None:
        self._deal += 1

    def add(self, key: str) -> None:
        self._said_in[key] = self._deal

    def ever(self, key: str) -> bool:
        return key in self._said_in

    def lately(self, key: str) -> bool:
        return self.ever(key) and self._deal - self._said_in[key] < DEALS_BEFORE_REPEATING
