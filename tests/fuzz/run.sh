#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer under AddressSanitizer and UndefinedBehaviorSanitizer.
#
#   tests/fuzz/run.sh                      a short run of every target from the seeds, the same each time
#   tests/fuzz/run.sh SECONDS [TARGET...]  that long for each, adding to the corpus in build/fuzz
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"

seconds=${1:-}
[[ $seconds =~ ^([1-9][0-9]*)?$ ]] || fail "Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]"
cd "$root"
targets=("${@:2}")
if [ ${#targets[@]} = 0 ]; then
  for file in tests/fuzz/*_fuzz.cpp; do targets+=("$(basename "$file" _fuzz.cpp)"); done
fi

need_build_tools
need_clang

# A short run's time would go on compiling, so it shares the suites' build.
if [ -n "$seconds" ]; then preset=fuzz; else preset=sanitize; fi
build "$preset" fuzzers
folder=build/$preset

[ -n "$seconds" ] || rm -rf "$folder/corpus"
"$folder/tests/fuzz/write_seeds" tests/fuzz/seeds "$folder/corpus"

TIMEFORMAT='%R s, of which CPU %U + %S s'
for target in "${targets[@]}"; do
  case $seconds:$target in
    :board_text | :checkpoint) limit=(-seed=1 -runs=10000) ;;
    :*) limit=(-seed=1 -runs=200) ;;
    *) limit=("-max_total_time=$seconds") ;;
  esac
  log="$folder/$target.log"
  if ! { time "$folder/tests/fuzz/${target}_fuzz" "${limit[@]}" -max_len=4096 -timeout=60 -print_final_stats=1 \
    "-artifact_prefix=$folder/$target-" "$folder/corpus/$target"; } >"$log" 2>&1; then
    grep -v '^#[0-9]*[[:space:]]' "$log" | tail -n 80 >&2
    fail "Fuzzing $target found a fault. The whole log is $log."
  fi
  say "$target: $(awk '/number_of_executed_units/ { print $2 }' "$log") inputs in $(tail -n 1 "$log")"
done
