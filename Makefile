# Every target does its own set-up. docs/building.md describes them.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PY := $(BIN)/python
PYTEST := $(PY) -m pytest -n auto --maxprocesses 4 --dist worksteal
PIP := $(PY) -m pip install --quiet --disable-pip-version-check

# Stamps: the libraries that the game needs, those of one extra, and the game with its kernel.
LIBRARIES := $(VENV)/.libraries
EXTRA := $(VENV)/.extra-
GAME := $(VENV)/.game

.PHONY: play test test-long test-page check dist dist-folder dist-windows bench bench-history bench-bots bench-serve monkey mutants screenshots art clean

play: $(GAME)
	$(PY) main.py $(ARGS)

test: $(GAME) $(EXTRA)test
	$(PYTEST) -m "not long" $(ARGS)

test-long: $(GAME) $(EXTRA)test
	$(PYTEST) -m long $(ARGS)

test-page: $(GAME)
	npm --prefix tests/page install --silent --no-audit --no-fund
	npm --prefix tests/page run check
	npm --prefix tests/page test

check: $(EXTRA)test $(EXTRA)check $(EXTRA)dist
	$(BIN)/ruff check . build/tapete.spec
	$(BIN)/ruff format --check . build/tapete.spec
	$(BIN)/mypy
	$(BIN)/lint-imports

dist: $(EXTRA)dist
	$(PY) build/package.py

dist-folder: $(EXTRA)dist
	$(PY) build/package.py --folder

dist-windows: $(EXTRA)dist
	$(PY) build/package.py --system windows

bench: $(GAME) dist-folder
	$(PY) -m benchmarks.light build/dist/tapete/tapete $(ARGS)

bench-history: $(GAME)
	$(PY) -m benchmarks.history $(ARGS)

bench-bots: $(GAME) $(EXTRA)bench
	$(PY) -m benchmarks.speed
	$(PY) -m benchmarks.matches expert baseline --pairs 1000 --seed 9001 --jobs 2

bench-serve: $(GAME)
	$(PY) -m benchmarks.serve $(ARGS)

monkey: $(GAME) $(EXTRA)test
	$(PY) -m tests.monkey --events 1000000 $(ARGS)

mutants: $(GAME) $(EXTRA)test $(EXTRA)mutants
	$(PY) -m tools.mutants $(ARGS)

screenshots: $(GAME)
	$(PY) -m tools.screenshots $(ARGS)

art: $(EXTRA)test
	$(PY) -m tools.cards.spanish
	$(PY) -m tools.cards.french
	$(PY) -m tools.cards.backs
	$(PY) -m tools.cards.branding
	$(PY) -m tools.cast
	$(PY) -m tools.crockery
	$(PY) -m tools.grains
	$(PY) -m tools.things
	$(PY) -m tools.places
	$(PY) -m tools.sounds
	$(PY) -m tools.music

clean:
	rm -rf build/work build/dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' || { \
	  echo "Tapete needs Python 3.11 or later with venv (on Debian and Ubuntu: python3-venv)."; \
	  echo "If it has another name here, give it: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(LIBRARIES): pyproject.toml | $(BIN)/pip
	$(PY) build/requirements.py > $@.txt
	$(PIP) -r $@.txt
	@touch $@

# Not `pip install .[extra]`, which would compile the kernel again for each.
$(EXTRA)%: $(LIBRARIES)
	$(PY) build/requirements.py $* > $@.txt
	$(PIP) -r $@.txt
	@touch $@

$(GAME): $(LIBRARIES) build/hatch_build.py $(wildcard game/logic/bots/kernel/*.py game/logic/bots/kernel/native.*)
	@echo "Compiling the search kernel, if there is a C compiler..."
	$(PIP) --no-deps --editable .
	@touch $@
