PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint

run: .venv/.run
	$(BIN)/drillbook serve $(ARGS)

# tests/operating kills servers and waits out their timeouts, so it runs only when ARGS names it.
test: .venv/.test
	$(BIN)/pytest -n auto --ignore=tests/operating $(ARGS)

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Drillbook needs Python 3.11 or later: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q app
	@touch $@

.venv/.test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[test,lint,postgres]"
	$(BIN)/python -m compileall -q app
	@touch $@ .venv/.run
