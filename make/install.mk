# `make install` and `uninstall` (with PREFIX and DESTDIR), `make deb` and `make dist`.
# The programs find the run-time library at ../lib/pxx, so an installed tree can be moved.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^.define PXX_VERSION "\(.*\)"/\1/p' host/installation.h)
PLACE = $(DESTDIR)$(PREFIX)
STAGE := $(abspath $(BUILD))/stage

.PHONY: install install-pxx install-pxxd uninstall deb dist
install: install-pxx install-pxxd

install-pxx: all
	install -D $(BUILD)/pxx "$(PLACE)/bin/pxx"
	for target in $(RTL_TARGETS); do \
	    install -D -m 644 $(BUILD)/rtl/$$target/units "$(PLACE)/lib/pxx/rtl/$$target/units" || exit; done
	install -D -m 644 docs/man/pxx.1 "$(PLACE)/share/man/man1/pxx.1"
	install -D -m 644 deploy/completion.sh "$(PLACE)/share/bash-completion/completions/pxx"
	install -D -m 644 -t "$(PLACE)/share/doc/pxx" $(wildcard docs/*.md)

install-pxxd: all
	install -D $(BUILD)/pxxd "$(PLACE)/bin/pxxd"
	install -D -m 644 docs/man/pxxd.8 "$(PLACE)/share/man/man8/pxxd.8"
	install -D -m 644 deploy/completion.sh "$(PLACE)/share/bash-completion/completions/pxxd"

uninstall:
	cd "$(PLACE)" && rm -rf bin/pxx bin/pxxd lib/pxx share/doc/pxx share/man/man1/pxx.1 share/man/man8/pxxd.8 \
	    share/bash-completion/completions/pxx share/bash-completion/completions/pxxd

deb: all
	rm -rf "$(STAGE)" $(BUILD)/deb
	mkdir $(BUILD)/deb
	$(MAKE) -s install-pxx PREFIX=/usr DESTDIR="$(STAGE)/pxx"
	$(MAKE) -s install-pxxd PREFIX=/usr DESTDIR="$(STAGE)/pxxd"
	install -D -m 644 deploy/pxxd.service "$(STAGE)/pxxd/lib/systemd/system/pxxd.service"
	install -D -m 644 deploy/pxxd.conf "$(STAGE)/pxxd/etc/pxxd/pxxd.conf"
	for name in pxx pxxd; do deploy/debian/pack.sh $$name $(VERSION) "$(STAGE)/$$name" $(BUILD)/deb || exit; done

# Of the last commit.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=pxx-$(VERSION)/ -o $(BUILD)/pxx-$(VERSION).tar.gz HEAD
