#!/usr/bin/env bash
# Each unit that Debian ships from FPC's most used packages compiles and links, with no flags, from fpc-source.
# shellcheck source=tests/integration/support/common.sh
source "$(dirname "$0")/support/common.sh"

# expect_units UNIT...
expect_units() {
    local unit
    for unit in "$@"; do
        put main.pas <<<"uses $unit; begin end."
        pxx main.pas >"$scratch/said" 2>&1 || fail "$unit: $(head -n 5 "$scratch/said")"
    done
}

test_fcl_base() {
    expect_units advancedipc advancedsingleinstance ascii85 avl_tree base64 blowfish bufstream cachecls contnrs \
        csvdocument csvreadwrite custapp eventlog fpexprpars fpobserver fptemplate fptimer gettext idea inicol \
        inifiles iostream maskutils nullstream pascodegen pooledmm rtfpars rttiutils singleinstance streamcoll \
        streamex streamio syncobjs uriparser wformat whtml wtex
}

test_fcl_process() {
    expect_units dbugintf dbugmsg pipes pipesipc process simpleipc
}

test_fcl_json() {
    expect_units fpjson fpjsonrtti fpjsontopas json2yaml jsonconf jsonini jsonparser jsonreader jsonscanner
}

test_fcl_xml() {
    expect_units dom dom_html dtdmodel htmldefs htmlelements htmlwriter htmwrite sax sax_html sax_xml xhtml \
        xmlcfg xmlconf xmliconv xmlread xmlreader xmlstreaming xmltextreader xmlutils xmlwrite xpath
}

test_fcl_net() {
    expect_units cnetdb fpsock netdb resolve sslbase sslsockets ssockets
}

test_fcl_registry() {
    expect_units registry xmlreg
}

test_fcl_fpcunit() {
    expect_units consoletestrunner digesttestreport fpcunit fpcunitreport latextestreport plaintestreport \
        simpletestrunner testdecorator testregistry testreport testutils ubmockobject xmlreporter xmltestreport
}

test_fcl_stl() {
    expect_units garrayutils gdeque ghashmap ghashset glinkedlist gmap gpriorityqueue gqueue gset gstack gtree \
        gutil gvector
}

test_rtl_generics() {
    expect_units generics.collections generics.defaults generics.hashes generics.helpers \
        generics.memoryexpanders generics.strings
}

test_hash() {
    expect_units crc hmac md5 ntlm sha1 unixcrypt uuid
}

test_paszlib() {
    expect_units adler gzio infblock infcodes inffast inftrees infutil paszlib trees unzip zbase zcompres \
        zdeflate zinflate zip zipper ziputils zstream zuncompr
}

test_regexpr() {
    expect_units oldregexpr regex regexpr uregexpr
}

# One unit that stands on much of its package, from each of the larger remaining ones.
test_other_packages() {
    expect_units fpstdexports fpreport custapache opensslsockets pas2jscompiler pthreads ipc keyboard zlib
}

run_tests "$@"
