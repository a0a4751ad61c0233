# The tests of the back end run what it generates, and borrow the IR's random functions.

$(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/backend_*.c)): $(call objects_in,tests/unit/backend tests/unit/ir)
