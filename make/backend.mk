# The tests of the back end run what it generates, and borrow the IR's random functions.

$(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/backend_*.c)): $(call objects_in,tests/unit/backend tests/unit/ir)

test-programs: $(BUILD)/tests/encoder-requests
$(BUILD)/tests/encoder-requests: $(BUILD)/objects/tests/encoders/requests.o $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $^ $(CORE_LIBS) -o $@
