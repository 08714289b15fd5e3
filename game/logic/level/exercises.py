"""When a mistake comes back as an exercise (P20)."""

from dataclasses import dataclass
from datetime import date, timedelta

A_DAY = 5  # Exercises, at most.
_DAYS_TO_WAIT = 1, 7  # After no solve and after one. The next retires it.


@dataclass(frozen=True)
class LastTry:
    day: date
    solved: int  # How many times in a row. After a failure, none.


def after_try(before: LastTry | None, today: date, solved: bool) -> LastTry:
    return LastTry(today, (before.solved if before else 0) + 1 if solved else 0)


def due_on(played: date, last: LastTry | None) -> date | None:
    """None once it has retired."""
    day, solved = (last.day, last.solved) if last else (played, 0)
    return day + timedelta(_DAYS_TO_WAIT[solved]) if solved in range(len(_DAYS_TO_WAIT)) else None
