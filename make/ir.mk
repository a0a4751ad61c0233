# The tests of the IR share an interpreter and a generator of random functions.

$(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/ir_*.c)): $(call objects_in,tests/unit/ir)
