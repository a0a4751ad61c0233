# The tests of the IR share an interpreter and a generator of random functions.

$(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/ir_*.c)): $(call objects_in,tests/unit/ir)

# `make fuzz` compares pxx with FPC on random programs, and then tries the optimiser on random IR.
FUZZ_FIRST_SEED ?= 1
FUZZ_COUNT ?= 5000

$(BUILD)/tests/fuzz/generate: $(BUILD)/objects/tests/fuzz/generate.o $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $^ $(CORE_LIBS) -o $@

test-programs: $(BUILD)/tests/fuzz/generate

.PHONY: fuzz
fuzz: all $(BUILD)/tests/fuzz/generate $(BUILD)/tests/unit/ir_equivalence
	BUILD=$(BUILD) LEVELS="0 1 2 3" tests/fuzz/run.sh $(FUZZ_FIRST_SEED) $(FUZZ_COUNT)
	PXX_FIRST_SEED=$(FUZZ_FIRST_SEED) PXX_SEEDS=$(FUZZ_COUNT) $(BUILD)/tests/unit/ir_equivalence
