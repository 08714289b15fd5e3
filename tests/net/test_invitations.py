"""Links, as people paste them."""

import pytest

from game.net.codes import invitation_in, new_code

CODE = "a2b3c4d5e6f7g8"


@pytest.mark.parametrize(
    ("pasted", "base"),
    [
        (f"http://192.168.1.20:8240/{CODE}", "http://192.168.1.20:8240"),
        (f" 192.168.1.20:8240/{CODE.upper()}/\n", "http://192.168.1.20:8240"),
        (f"[20:15] Ana: vente «HTTPS://club.example/{CODE}?utm=x».", "https://club.example"),
        (f"club.example/tapete/{CODE}", "https://club.example/tapete"),
        (f"http://[fd00::1]:8240/{CODE}", "http://[fd00::1]:8240"),
        (f"http://club.example:99999/{CODE}", None),
        (f"https://club.example/{CODE[:-1]}", None),
        (f"https://club.example/{CODE}9", None),
        *((f"https://club.example/{CODE}{junk}", "https://club.example") for junk in "/.)]_ "),
        (f"[club.example/{CODE}]", "https://club.example"),
        (f"enlace:192.168.1.20:8240/{CODE}%20", "http://192.168.1.20:8240"),
        (f"a.example/representantes y club.example/{CODE}", "https://club.example"),
        ("https://club.example/representantes", None),
        ("192.168.1.20:8240/DESESPERANZADA", None),
        ("https://es.wikipedia.org/wiki/Administracion", None),
        (f"https://shop.example/{CODE}/reviews", None),
        (f"https://shop.example/{CODE}-blue", None),
        (CODE, None),
        ("a/" * 100_000, None),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_link_is_found_as_people_paste_and_type_it(pasted, base):
    assert invitation_in(pasted) == (base and (base, CODE))


def test_a_new_code_is_never_all_letters():
    assert not any(new_code("a").isalpha() for _ in range(2000))


def test_a_stored_code_with_no_digit_is_still_an_invitation():
    code = "arfhuryjakbmvf"
    assert invitation_in(f"club.example/{code}") == ("https://club.example", code)
