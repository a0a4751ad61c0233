# Each tests/unit/NAME.c is one cmocka program, built as $(BUILD)/tests/unit/NAME.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))

$(BUILD)/tests/unit/%: $(BUILD)/objects/tests/unit/%.o $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(TEST_LIBS) $(CORE_LIBS) -lcmocka -o $@
