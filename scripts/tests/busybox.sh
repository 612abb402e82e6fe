#!/usr/bin/env bash
# Runs the harness with busybox in place of every tool that it offers, and with the stack capped as macOS
# caps it. Of its tests, it runs those that depend on how awk, sed, grep, diff, find, od, sort and time behave.
set -eu

tests=$(dirname -- "$0")
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
busybox=$(command -v busybox) || { echo "busybox.sh: needs busybox" >&2 && exit 2; }
# The compilers need the system's own ar.
for tool in $("$busybox" --list); do [ "$tool" = ar ] || ln -s "$busybox" "$tools/$tool"; done

ulimit -S -s 8176 && ulimit -H -s 65520
PATH=$tools:$PATH
sed --help 2>&1 | grep -q BusyBox
"$BASH" "$tests/check.sh" compare interactors limits packages validators scores proof polygon yaml folder contest inputs fixtures verdicts
"$BASH" "$tests/../check.sh" z-sudoku3 | tail -n 1 | grep ' 0 failed$'
