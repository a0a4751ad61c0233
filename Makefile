# `make` builds pxx, pxxd and the run-time library, and installs nothing. The README lists the other goals.

BUILD ?= build
OPTIMIZE ?= -O2
SANITIZE ?=
JOBS ?= $(shell nproc)

WARNINGS := -Wall -Wextra -Werror
CPPFLAGS += -I. -I$(BUILD)/generated -D_GNU_SOURCE
ALL_CFLAGS = -std=gnu11 -pthread $(OPTIMIZE) -g $(WARNINGS) $(SANITIZE) $(CFLAGS)
ALL_LDFLAGS = -pthread $(OPTIMIZE) $(SANITIZE) $(LDFLAGS)

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects_in = $(patsubst %.c,$(BUILD)/objects/%.o,$(call sources_in,$(1)))

CORE_LIBRARY := $(BUILD)/libcore.a
CORE_LIBS := -lsodium -lm

.PHONY: all clean
.DELETE_ON_ERROR:
.SECONDARY:
all: $(CORE_LIBRARY)

$(BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c $< -o $@

$(CORE_LIBRARY): $(call objects_in,core)
	@rm -f $@
	$(AR) qcsT $@ $^

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard make/*.mk))
-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
