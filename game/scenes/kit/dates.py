"""Dates as every screen writes them."""

import time


def date(seconds: float) -> str:
    return time.strftime("%d/%m/%Y", time.localtime(seconds))


def date_and_time(seconds: float) -> str:
    return time.strftime("%d/%m/%Y  %H:%M", time.localtime(seconds))
