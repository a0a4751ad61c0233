#!/usr/bin/env bash
# `make demo`: starts a pxxd on loopback, builds the wordcount example on it, runs that, and shows what is reused.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$(realpath "${BUILD:-$root/build}"):$PATH
scratch=$(mktemp -d)
export PXX_CACHE_DIR=$scratch/client
unset PXX_TOKEN

step() { printf '\n== %s\n' "$*"; }
show() {
    echo "\$ $*"
    "$@"
}

step "Starting the daemon"
pxxd --listen 127.0.0.1:0 --data "$scratch/data" 2>"$scratch/log" &
daemon=$!
trap 'kill "$daemon" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
until port=$(grep -o '"port":[0-9]*' "$scratch/log"); do
    kill -0 "$daemon" 2>/dev/null || { cat "$scratch/log"; exit 1; }
    sleep 0.05
done
url=http://127.0.0.1:${port#*:}
echo "pxxd listens on $url"
build() { show pxx "--remote=$url" --no-fallback --explain -Fulib wordcount.pas; }

step "Building on it"
cp -r "$root/docs/examples/wordcount" "$scratch/first"
cd "$scratch/first"
build
show ./wordcount "$root/LICENSE"

step "A second folder gets the same bytes from the cache"
cp -r "$root/docs/examples/wordcount" "$scratch/second"
cd "$scratch/second"
build
show cmp wordcount ../first/wordcount

step "After an edit, only the changed routine is compiled"
cd "$scratch/first"
show sed -i "s/'#'/'*'/" charts.pas
build
show ./wordcount "$root/LICENSE"

step "Stopping the daemon"
kill "$daemon"
wait "$daemon"
echo "pxxd has stopped"
