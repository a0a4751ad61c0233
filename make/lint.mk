# `make lint`: clang-format and clang-tidy on all C, and shellcheck on all shell.

LINTED_FOLDERS := $(wildcard cache client core daemon deploy docs host rtl tests)
LINTED_C := $(shell find $(LINTED_FOLDERS) -name '*.[ch]')
LINTED_SHELL := .ci/run $(shell find $(LINTED_FOLDERS) -name '*.sh')

.PHONY: lint format
lint:
	@tests/install-packages.sh build lint
	@echo "clang-format" && clang-format --dry-run --Werror $(LINTED_C)
	@echo "shellcheck" && shellcheck -x $(LINTED_SHELL)
	@echo "clang-tidy" && printf '%s\n' $(filter %.c,$(LINTED_C)) | \
	    xargs -P $(JOBS) -I FILE clang-tidy --quiet FILE -- -std=gnu11 -fno-caret-diagnostics $(CPPFLAGS)

format:
	clang-format -i $(LINTED_C)
