#!/usr/bin/env bash
# A few random programs, on every target and against FPC. `make fuzz` tries thousands.
exec "$(dirname "$0")/../fuzz/run.sh" 1 10
