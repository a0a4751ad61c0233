# `make bench` also times builds and programs beside FPC.

.PHONY: bench bench-compiler
bench: bench-compiler
bench-compiler:
	@tests/install-packages.sh build test
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) tests/bench/compiler.sh
