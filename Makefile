PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run test test-installs lint format bench

run: .venv/app
	$(BIN)/hexspoke serve $(ARGS)

test: .venv/tools
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

test-installs: .venv/tools
	$(BIN)/pytest -n 2 tests/installs/test_installs.py

lint: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/mypy --strict --platform win32
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

format: .venv/tools
	$(BIN)/ruff format
	$(BIOME) check --write

bench: .venv/tools
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Hexspoke needs Python 3.11 or later. Name one: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Hexspoke. The first time takes about a minute."
	$(INSTALL) -e .
	@touch $@

.venv/tools: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Hexspoke and its test tools. The first time takes about a minute."
	$(INSTALL) -e '.[test,lint,postgres]'
	@touch $@ .venv/app
