# The run-time library's Unicode tables are made from the system's copy of the Unicode Character Database.

UNICODE_DATA ?= /usr/share/unicode/UnicodeData.txt
RTL_GENERATED += $(BUILD)/generated/unicode_case.inc $(BUILD)/generated/unicode_properties.inc

$(BUILD)/generators/%: $(BUILD)/objects/rtl/generators/%.o
	@mkdir -p $(@D)
	$(CC) $(ALL_LDFLAGS) $< -o $@

$(BUILD)/generated/unicode_%.inc: $(BUILD)/generators/unicode_tables $(UNICODE_DATA)
	@mkdir -p $(@D)
	$< $* < $(UNICODE_DATA) > $@

# Each code page is a unit, made from a charmap of the `locales` package. A row is unit:name:number:charmap.
CHARMAPS ?= /usr/share/i18n/charmaps
CODE_PAGES := cp646:cp646:20127:ANSI_X3.4-1968 cpkoi8_r:koi8-r:20866:KOI8-R cpkoi8_u:koi8-u:21866:KOI8-U \
    $(foreach n,437 850 852 855 856 857 860 861 862 863 864 865 866 869 874,cp$n:cp$n:$n:IBM$n) \
    $(foreach n,737 775 1250 1251 1252 1253 1254 1255 1256 1257 1258,cp$n:cp$n:$n:CP$n) \
    $(foreach n,1 2 3 4 5 6 7 8 9,cp8859_$n:8859-$n:2859$n:ISO-8859-$n) \
    cp8859_10:8859-10:28600:ISO-8859-10 cp8859_11:8859-11:28601:ISO-8859-11 cp8859_13:8859-13:28603:ISO-8859-13 \
    cp8859_14:8859-14:28604:ISO-8859-14 cp8859_15:8859-15:28605:ISO-8859-15 cp8859_16:8859-16:28606:ISO-8859-16
RTL_GENERATED += $(foreach row,$(CODE_PAGES),$(BUILD)/generated/$(firstword $(subst :, ,$(row))).pas)
code_page_row = $(subst :, ,$(filter cp$*:%,$(CODE_PAGES)))

$(BUILD)/generated/cp%.pas: $(BUILD)/generators/code_page_unit
	@mkdir -p $(@D)
	gzip -dc $(CHARMAPS)/$(lastword $(code_page_row)).gz | $< $(wordlist 1,3,$(code_page_row)) > $@
