# `make bench` also times builds and programs beside FPC, and shows how the cost of a build grows.

.PHONY: bench bench-compiler bench-growth
bench: bench-compiler bench-growth
bench-compiler:
	@tests/install-packages.sh build test
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) tests/bench/compiler.sh

bench-growth:
	@tests/install-packages.sh build bench
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) tests/bench/growth.sh
