PYTHON ?= python3
CONFIG ?= config.txt
VENV := .venv
BIN := $(VENV)/bin
SOURCE := a_maze_ing.py mazegen ui

.PHONY: install run debug test lint lint-strict build bench pictures clean

install: $(VENV)/dev-installed

run: $(VENV)/installed
	$(BIN)/python a_maze_ing.py $(CONFIG)

debug: $(VENV)/installed
	$(BIN)/python -m pdb a_maze_ing.py $(CONFIG)

test: install
	$(BIN)/python -m pytest -n auto

lint: install
	$(BIN)/python -m flake8
	$(BIN)/python -m mypy $(SOURCE)

lint-strict: install
	$(BIN)/python -m flake8
	$(BIN)/python -m mypy --strict $(SOURCE)
	PYTHONPATH=. $(BIN)/lint-imports --no-cache

build: install
	rm -rf build dist
	$(BIN)/python -m build --wheel

bench: install
	$(BIN)/python -m benchmarks

pictures: install
	$(BIN)/python -m docs.redraw

clean:
	rm -rf $(VENV) benchmarks/.peers build dist *.egg-info .hypothesis .mypy_cache .pytest_cache
	find . -name __pycache__ -prune -exec rm -rf {} +

$(VENV)/installed: pyproject.toml
	@$(PYTHON) a_maze_ing.py --version
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q mazegen ui
	touch $@

$(VENV)/dev-installed: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
