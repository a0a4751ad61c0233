#!/usr/bin/env bash
# Checks all that pxx says about the programs in tests/diagnostics, with hints on: NAME.pas beside NAME.said.
# The quoted source lines, which start with a space, and their carets are left out.
set -u
root=$(cd "$(dirname "$0")/../.." && pwd)
pxx=$(realpath "${BUILD:-$root/build}/pxx")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$root/tests/diagnostics" || exit 1

passed=0
failed=0
for source in *.pas; do
    if "$pxx" --no-cache -vwnh -Fuunits "$source" -o "$scratch/program" 2>&1 |
        grep -E '^[^ ]|Did you mean|Included from|Candidate:' | diff "${source%.pas}.said" -; then
        passed=$((passed + 1))
    else
        echo "FAIL $source"
        failed=$((failed + 1))
    fi
done
echo "$passed passed, $failed failed"
((failed == 0))
