#!/usr/bin/env bash
# Runs each libFuzzer target for some seconds: run.sh SECONDS [TARGET...]. Corpora and findings stay in $BUILD/fuzz.
set -euo pipefail
cd "$(dirname "$0")/../../.."
export BUILD=${BUILD:-build}
folder=$BUILD/fuzz
seconds=$1
shift
(($#)) || set -- source manifest interface

mkdir -p "$folder"/corpus/{source,manifest,interface}
find tests/golden -name '*.pas' -size -6k -exec cp -f -t "$folder/corpus/source" --backup=none {} \;
digest=$(printf 'begin end.' | b2sum -l 256 | cut -d' ' -f1)
printf '{"protocol":1,"main":"m.pas","flags":["-O2","-Fua;b/*","-dA:=1","-vm1,2","-Sew","-Mtp"],%s,%s}\nbegin end.' \
    '"answers":{"files":{"m.pas":{"name":"M.pas","digest":"'"$digest"'"},"u.pp":null},"variables":{"A":"%41"}}' \
    '"attachments":[{"digest":"'"$digest"'","size":10}]' >"$folder/corpus/manifest/seed"
FUZZ_SEED_FILE=$folder/corpus/interface/seed "$folder/tests/fuzz/inputs/interface" -runs=0 2>/dev/null

for target in "$@"; do
    "$folder/tests/fuzz/inputs/$target" "-max_total_time=$seconds" -timeout=20 -verbosity=0 -print_final_stats=1 \
        "-artifact_prefix=$folder/$target-" "$folder/corpus/$target"
done
