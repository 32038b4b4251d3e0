# Every target sets up what it needs. `make play ARGS="--port 9000"` passes options on.

NEW_ENOUGH := -c "import sys; sys.exit(sys.version_info < (3, 11))"
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)
# More than a small machine's cores, since browser tests spend much of their time waiting.
WORKERS ?= 3
export TEST_SEED ?= 0
BIN := .venv/bin
INSTALLED := .venv/installed
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile

.PHONY: play check test lint test-browsers bench fuzz screenshots python node chromium build-cache

# Playing needs no Python packages, and so no virtual environment.
play: python
	@PYTHONPATH=build $(PYTHON) -m wartable serve $(ARGS)

# The workers fill the cores, so more threads for numpy would only wait for each other.
PYTEST = OPENBLAS_NUM_THREADS=1 PYTHONHASHSEED=$(TEST_SEED) $(BIN)/python -m pytest --dist worksteal

# What the tests need is made side by side, which matters most on a new machine.
check: node
	@$(MAKE) --no-print-directory --jobs lint build-cache
	$(PYTEST) --numprocesses auto --ignore tests/browser -m "not long" $(ARGS)

test: node
	@$(MAKE) --no-print-directory --jobs chromium lint build-cache
	$(PYTEST) --numprocesses $(WORKERS) $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=site $(BIN)/lint-imports

test-browsers: node chromium $(INSTALLED)
	$(BIN)/python -m pytest tests/engines -v $(ARGS)

bench: node chromium $(INSTALLED)
	$(BIN)/python -m wartable.bench $(ARGS)

fuzz: $(INSTALLED)
	$(BIN)/python -m wartable.fuzz $(ARGS)

screenshots: node chromium $(INSTALLED)
	$(BIN)/python -m wartable.screenshots $(ARGS)

python:
	@$(or $(PYTHON),false) $(NEW_ENOUGH) 2>/dev/null || { echo "War Table needs Python 3.11 or newer," \
		"and found none. Get it from https://www.python.org, or name it: make PYTHON=..." >&2; exit 2; }

node:
	@node --version >/dev/null 2>&1 && command -v npm >/dev/null || { echo "War Table needs Node.js 20" \
		"or newer with npm, and found none. Get it from https://nodejs.org." >&2; exit 2; }

# Filled once, or each test worker would compile the whole site for itself.
build-cache: node | $(BIN)/playwright
	@PYTHONPATH=build $(BIN)/python -m wartable build --out .venv/site >/dev/null

chromium: | $(BIN)/playwright
	@PYTHONPATH=build $(BIN)/python -m wartable.chromium

$(INSTALLED): pyproject.toml | $(BIN)/playwright
	$(PIP_INSTALL) --editable ".[dev]"
	@touch $@

# Ahead of the other packages, so that Chromium can be installed beside them.
$(BIN)/playwright: | python
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv || { echo "War Table needs Python's venv module." \
		"On Debian and Ubuntu it is the package python3-venv." >&2; exit 2; }
	$(PIP_INSTALL) playwright
