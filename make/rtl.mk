# The run-time library: pxx compiles the units in rtl/units.list, and those that they use, into one file per target.
# `make RTL_UNITS="system objpas"` builds only some; RTL_FLAGS adds flags, such as --verify.

RTL_TARGETS ?= $(patsubst core/backend/targets/%/target.c,%,$(wildcard core/backend/targets/*/target.c))
RTL_UNITS ?= $(shell sed 's/\#.*//' rtl/$(if $(filter esp32%,$*),board/)units.list)
RTL_FLAGS ?=
RTL_LIBRARIES := $(RTL_TARGETS:%=$(BUILD)/rtl/%/units)

comma := ,
# Constants of the target choose between branches, so unreachable code (6018) is no fault here.
RTL_COMMAND = $(BUILD)/pxx -n -vm6018 '-Furtl/*' -Firtl/system -Fi$(BUILD)/generated -Fu$(BUILD)/generated \
    --build-rtl=$(subst $() ,$(comma),$(strip $(RTL_UNITS))) $(RTL_FLAGS)

.PHONY: rtl always
all rtl: $(RTL_LIBRARIES)

$(BUILD)/rtl/command: always
	@mkdir -p $(@D)
	@echo "$(RTL_COMMAND)" | cmp -s - $@ || echo "$(RTL_COMMAND)" > $@

.SECONDEXPANSION:
$(BUILD)/rtl/%/units: $(BUILD)/pxx $(BUILD)/rtl/command $$(RTL_GENERATED) $(shell find rtl -name '*.pas' -o -name '*.inc' -o -name '*.list')
	@mkdir -p $(@D)
	$(RTL_COMMAND) --target=$* -o $@
