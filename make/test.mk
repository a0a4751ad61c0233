# Each tests/unit/NAME.c is one cmocka program, built as $(BUILD)/tests/unit/NAME.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))

$(BUILD)/tests/unit/%: $(BUILD)/objects/tests/unit/%.o $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(TEST_LIBS) $(CORE_LIBS) -lcmocka -o $@

# The sanitised builds have folders of their own. Building the run-time library there is their first test.
ADDRESS_SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
THREAD_SANITIZER := -fsanitize=thread

# The default target runs the golden programs at every level; the other Linux targets, under QEMU, at two.
CROSS_TARGETS = $(filter-out x86_64 esp32%,$(RTL_TARGETS))
GOLDEN_SUITES = 'LEVELS="0 1 3 2" tests/golden.sh' $(CROSS_TARGETS:%='TARGET=% tests/golden.sh')

.PHONY: test test-bootstrap test-programs test-sanitizers
test-programs: all $(UNIT_TESTS)

test:
	@tests/install-packages.sh build test
	@$(MAKE) -s -j$(JOBS) test-programs
	@BUILD=$(BUILD) tests/run.sh $(UNIT_TESTS) $(GOLDEN_SUITES) $(wildcard tests/integration/*.sh)

test-bootstrap:
	@tests/install-packages.sh build test
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) tests/bootstrap.sh

test-sanitizers:
	@tests/install-packages.sh build test
	@$(MAKE) -s -j$(JOBS) BUILD=$(BUILD)/asan OPTIMIZE=-O1 SANITIZE='$(ADDRESS_SANITIZERS)' test-programs
	@$(MAKE) -s -j$(JOBS) BUILD=$(BUILD)/tsan OPTIMIZE=-O1 RTL_TARGETS=x86_64 SANITIZE='$(THREAD_SANITIZER)' all
	@BUILD=$(BUILD)/asan tests/run.sh $(UNIT_TESTS:$(BUILD)/%=$(BUILD)/asan/%) 'BUILD=$(BUILD)/asan LEVELS=2 tests/golden.sh' \
	    'BUILD=$(BUILD)/tsan LEVELS=2 tests/golden.sh'
