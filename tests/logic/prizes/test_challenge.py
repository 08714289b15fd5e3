import hashlib
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from game.logic.guinote.cards import DECK
from game.logic.prizes.challenge import (
    Challenge,
    CodeError,
    challenge_in,
    deals_of,
    for_friends,
    longest_run,
    of_day,
    run_to,
)
from tests.support import names

DAY = date(2027, 1, 6)


def test_p6_a_date_gives_the_same_cards_for_ever():
    """If this fails, mend the code: people would no longer be playing the same deals."""
    challenge = of_day(DAY)
    assert (challenge.code, challenge.day) == ("073-998-779", DAY)
    assert names(deals_of(challenge)[0].deck) == (
        "4o 2c 5c 4c 3b 1b 5e 12o 3o 7e 10c 3c 1e 10b 6b 11b 12e 11c 5o 11e "
        "2b 5b 7o 2e 10o 2o 6c 7c 6o 11o 7b 6e 1o 12c 4e 4b 10e 1c 3e 12b"
    )
    assert [deal.board.leader for deal in deals_of(challenge)] == [0, 1, 2, 3, 0]
    numbers = (0, 739_987, 1_095_363, 9_999_999)
    decks = [names(deal.deck) for number in numbers for deal in deals_of(Challenge(number))]
    assert hashlib.sha256(" ".join(decks).encode()).hexdigest()[:24] == "eecaa990d8d6d85701d89e19"


def test_every_card_is_as_likely_in_every_place():
    decks = [deal.deck for n in range(400) for deal in deals_of(of_day(DAY + timedelta(n)))]
    assert len(set(decks)) == len(decks) and all(set(deck) == set(DECK) for deck in decks)
    seen = Counter(each for deck in decks for each in enumerate(deck))
    expected = len(decks) / 40
    chi_squared = sum(
        (seen[n, card] - expected) ** 2 / expected for n in range(40) for card in DECK
    )
    assert abs(chi_squared - 1560) < 4 * 57  # Its mean and standard deviation.


def test_a_friends_challenge_is_no_days_and_comes_back_from_its_code():
    rng = Random(1)
    for challenge in (for_friends(rng) for _ in range(200)):
        assert challenge.day is None and challenge_in(challenge.code) == challenge


@pytest.mark.parametrize(
    "typed",
    [
        "{0}{1}{2}",
        " {0} {1} {2}\n",
        "{0}.{1}.{2}",
        "{0} – {1} – {2}",
        "{0}\u00a0{1}\u2011{2}",
        "\ufeffCódigo: {0}-{1}-{2}.",
        "[6/1 21:04] +34 600 111 222: Tapete · Reto del 06/01/2027\r\n+123\r\nCodi: {0}-{1}-{2}",
        "{0}-{1}-{2} and again {0}{1}{2}",
    ],
)
def test_a_code_reads_the_same_however_it_is_typed_or_pasted(typed):
    assert challenge_in(typed.format(*of_day(DAY).code.split("-"))) == of_day(DAY)


def test_p10_one_wrong_digit_or_two_swapped_are_caught():
    digits = of_day(DAY).code.replace("-", "")
    slips = {digits[:n] + other + digits[n + 1 :] for n in range(9) for other in "0123456789"}
    slips |= {digits[:n] + digits[n + 1] + digits[n] + digits[n + 2 :] for n in range(8)}
    for slip in slips - {digits}:
        with pytest.raises(CodeError, match="mistyped"):
            challenge_in(slip)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "none"),
        ("12345678", "none"),
        ("1" * 1_000_000, "none"),
        (f"{Challenge(5_000_000).code} o {Challenge(6_000_000).code}", "several"),
    ],
    ids=range(4),
)
def test_what_is_not_one_code_is_refused_with_its_cause(message, cause):
    with pytest.raises(CodeError, match=cause):
        challenge_in(message)


def test_p9_the_run_waits_for_today_and_a_missed_day_can_be_mended():
    days = {DAY - timedelta(back) for back in (1, 2, 4, 5, 6)}
    assert (run_to(DAY, days), longest_run(days)) == (2, 3)
    assert run_to(DAY, days | {DAY}) == 3
    assert run_to(DAY + timedelta(1), days) == 0
    assert run_to(DAY, days | {DAY - timedelta(3)}) == 6
    assert (run_to(DAY, set()), longest_run([])) == (0, 0)
