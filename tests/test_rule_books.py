"""Every numbered rule in seeds/ has a test that names it, and every test names a real rule."""

import re

from tests.support import ROOT


def numbered_rules():
    books = "\n".join(path.read_text("utf-8") for path in (ROOT / "seeds").glob("*.md"))
    return {rule.lower() for rule in re.findall(r"^- \*\*([A-Z]\d+)\*\*", books, re.MULTILINE)}


def words_in_test_names():
    code = "\n".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    tests = re.findall(r"^\s*def test_(\w+)", code, re.MULTILINE)
    return {word for test in tests for word in test.split("_")}


def test_every_rule_has_a_test_that_names_it():
    assert {"g1", "h1", "d1"} <= numbered_rules()
    assert sorted(numbered_rules() - words_in_test_names()) == []


def test_no_test_names_a_rule_that_does_not_exist():
    named = {word for word in words_in_test_names() if re.fullmatch(r"[gdh]\d+", word)}
    assert sorted(named - numbered_rules()) == []
