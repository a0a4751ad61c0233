# The service's longer checks: `make test-install`, `make test-cluster`, `make fuzz` and `make bench-server`.

.PHONY: test-install test-cluster fuzz fuzz-inputs bench bench-server

# Builds twice from nothing, so it is not part of `make test`.
test-install:
	@tests/install-packages.sh build test
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) tests/deployment/install.sh

# The same daemon under another compiler's id, to share a bucket with the real one.
$(BUILD)/other/pxxd: $(call objects_in,daemon) $(HOST_LIBRARY) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	@ln -sfn ../rtl $(@D)/rtl
	echo 'const char pxx_build_id[] = "000000000000";' | $(CC) $(ALL_LDFLAGS) -x c - -x none $^ $(DAEMON_LIBS) -o $@

TOOLS ?= $(BUILD)/tools
$(TOOLS)/bin/weed:
	@command -v micromamba >/dev/null || { echo "Install micromamba, or set TOOLS to a folder with bin/weed"; exit 1; }
	@echo "Installing SeaweedFS from conda-forge into $(TOOLS)"
	@micromamba create -q -y -p $(abspath $(TOOLS)) -c conda-forge seaweedfs

test-cluster: $(TOOLS)/bin/weed
	@tests/install-packages.sh build cluster
	@$(MAKE) -s -j$(JOBS) all $(BUILD)/other/pxxd
	@BUILD=$(BUILD) WEED=$(abspath $<) tests/deployment/cluster.sh

FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/inputs/*.c))
FUZZ_SECONDS ?= 60

$(BUILD)/tests/fuzz/inputs/%: $(BUILD)/objects/tests/fuzz/inputs/%.o $(BUILD)/objects/tests/unit/build/memory.o \
    $(HOST_LIBRARY) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) -fsanitize=fuzzer $^ $(HOST_LIBS) $(CORE_LIBS) -o $@

fuzz: fuzz-inputs
fuzz-inputs:
	@tests/install-packages.sh build fuzz
	@$(MAKE) -s -j$(JOBS) all
	@$(MAKE) -s -j$(JOBS) BUILD=$(BUILD)/fuzz CC=clang OPTIMIZE=-O1 WARNINGS=-w \
	    SANITIZE=-fsanitize=address,fuzzer-no-link $(FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%)
	@BUILD=$(BUILD) tests/fuzz/inputs/run.sh $(FUZZ_SECONDS)

bench: bench-server
bench-server:
	@tests/install-packages.sh build bench
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) tests/bench/server.sh
