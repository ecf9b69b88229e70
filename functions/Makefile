# `sam build` calls this. It builds in the source tree (see samconfig.toml), so .. is the checkout.
PYTHON ?= $(firstword $(wildcard ../.venv/bin/python) python3)

build-ApiFunction:
	$(PYTHON) ../infra/bundle.py "$(ARTIFACTS_DIR)"
