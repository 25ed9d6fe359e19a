# Each target sets up .venv first. README.md has the same steps as plain pip commands.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-all lint stubs wheel peers benchmark

demo: .venv/ready
	$(BIN)/python -m minitext demo

test: .venv/ready
	$(BIN)/python -m pytest -n auto -m "not slow" $(PYTEST_ARGS)

test-all: peers
	$(BIN)/python -m pytest -n auto $(PYTEST_ARGS)

lint: peers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

stubs: .venv/ready
	$(BIN)/python -m minitext.course.stubs

wheel: .venv/ready
	rm -rf build dist
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

benchmark: peers
	$(BIN)/python -m pip install --quiet -r benchmarks/requirements.txt
	$(BIN)/python -m benchmarks

peers: .venv/ready
	$(BIN)/python -m pip install --quiet -r tests/requirements.txt

.venv/ready: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[plot]" pytest-xdist
	touch $@
