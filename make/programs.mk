# The programs, and the library of what they share outside core.

HOST_LIBRARY := $(BUILD)/libhost.a
HOST_LIBS := -lsqlite3 -lzstd -ljansson
DAEMON_LIBS := -lmicrohttpd -larchive -lcurl $(HOST_LIBS) $(CORE_LIBS)

all: $(BUILD)/pxx $(BUILD)/pxxd

# Every cache key includes this digest. It has a file to itself, so that a change recompiles nothing else.
COMPILER_SOURCES := $(sort $(shell find core -name '*.[ch]'))
$(BUILD)/generated/build_id.c: $(COMPILER_SOURCES)
	@mkdir -p $(@D)
	@echo "const char pxx_build_id[] = \"$$(cat $^ | sha256sum | cut -c1-64)\";" > $@

$(HOST_LIBRARY): $(call objects_in,host cache) $(BUILD)/objects/$(BUILD)/generated/build_id.o
	@rm -f $@
	$(AR) qcsT $@ $^

$(BUILD)/pxx: $(call objects_in,client client/lazarus) $(HOST_LIBRARY) $(CORE_LIBRARY)
	$(CC) $(ALL_LDFLAGS) $^ -lexpat $(HOST_LIBS) $(CORE_LIBS) -o $@

$(BUILD)/objects/daemon/web/assets.o: $(filter-out %.c %.h,$(wildcard daemon/web/*))

$(BUILD)/pxxd: $(call objects_in,daemon) $(HOST_LIBRARY) $(CORE_LIBRARY)
	$(CC) $(ALL_LDFLAGS) $^ $(DAEMON_LIBS) -o $@

HOST_TESTS := $(addprefix $(BUILD)/tests/unit/,build_edits cache protocol)
$(BUILD)/tests/unit/build_edits: $(BUILD)/objects/tests/unit/build/memory.o
$(HOST_TESTS): $(HOST_LIBRARY)
$(HOST_TESTS): TEST_LIBS = $(CORE_LIBRARY) $(HOST_LIBS)

.PHONY: demo
demo:
	@tests/install-packages.sh build
	@echo "Building pxx, pxxd and the run-time library"
	@$(MAKE) -s -j$(JOBS) all
	@BUILD=$(BUILD) docs/examples/demo.sh

test-programs: $(BUILD)/tests/impostor
$(BUILD)/tests/impostor: $(BUILD)/objects/tests/integration/support/impostor.o
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $< -o $@
