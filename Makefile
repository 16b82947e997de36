PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: install demo test test-slow test-postgres lint bench faults wheel pins

install: $(READY)

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "voiceform needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@echo "Installing into .venv. This happens once, and takes a minute or two."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[postgres,xlsform,dev]'
	@touch $@

demo: $(READY)
	@$(BIN)/voiceform demo

test: $(READY)
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m "not slow"

test-slow: $(READY)
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m slow

# The store and service tests again, each process on a PostgreSQL server of its own.
test-postgres: $(READY)
	$(BIN)/pytest --numprocesses 3 --dist worksteal -m "not slow" --postgres own \
		tests/store tests/runtime tests/web tests/webhooks tests/console/admin tests/console/data

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m benchmarks

# On SQLite; or, as `make faults POSTGRES=500`, with so many people on a throwaway PostgreSQL.
faults: $(READY)
	$(BIN)/python -m benchmarks.faults $(if $(POSTGRES),--postgres 1 $(POSTGRES))

# Builds the wheel, and tries it in a clean environment outside the checkout.
wheel: $(READY)
	bash .ci/try-wheel

# Rewrites constraints.txt from what is installed.
pins: $(READY)
	$(BIN)/pip freeze --exclude-editable > constraints.txt
