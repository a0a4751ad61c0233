# The run-time library's Unicode tables are made from the system's copy of the Unicode Character Database.

UNICODE_DATA ?= /usr/share/unicode/UnicodeData.txt
RTL_GENERATED += $(BUILD)/generated/unicode_case.inc $(BUILD)/generated/unicode_properties.inc

$(BUILD)/generators/%: $(BUILD)/objects/rtl/generators/%.o
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $< -o $@

$(BUILD)/generated/unicode_%.inc: $(BUILD)/generators/unicode_tables $(UNICODE_DATA)
	@mkdir -p $(@D)
	$< $* < $(UNICODE_DATA) > $@
