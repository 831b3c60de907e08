#!/bin/sh
# Measures the line coverage that the tests give the .x and DDS readers, and fails if either is under 95%.
# The lines that were missed are marked in build-coverage/lines.txt.
set -eu
cd "$(dirname "$0")/.."
least=95
build=$PWD/build-coverage

cmake -S . -B "$build" -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DNINEFOLD_PROGRAMS=OFF \
    -DCMAKE_C_FLAGS="-fprofile-instr-generate -fcoverage-mapping"
names=$(ctest --test-dir "$build" -N -LE slow -R '^(x_|dds|image)' | sed -n 's/^ *Test *#[0-9]*: //p')
rm -f "$build"/*.profraw
objects=
for name in $names model_textures pose; do
    cmake --build "$build" --target "test_$name"
    LLVM_PROFILE_FILE="$build/%p.profraw" ctest --test-dir "$build" --output-on-failure -R "^$name\$"
    objects="$objects -object=$(find build-coverage -type f -name "test_$name")"
done
llvm-profdata merge -o "$build/all.profdata" "$build"/*.profraw

# shellcheck disable=SC2086 # The objects are a list of words.
llvm_cov() {
    action=$1
    shift
    llvm-cov "$action" -instr-profile="$build/all.profdata" ${objects#* -object=} "$@"
}

status=0
: > "$build/lines.txt"
for sources in "$(find src/model/x -name '*.c' ! -name 'x_write*')" "src/image/dds.c src/image/dxt.c"; do
    # shellcheck disable=SC2086
    llvm_cov show $sources >> "$build/lines.txt"
    # shellcheck disable=SC2086
    llvm_cov report $sources | awk -v least=$least '
        /\.c |^TOTAL/ { printf "%-20s %7s of %d lines\n", $1, $10, $8 }
        /^TOTAL/ { enough = $10 + 0 >= least }
        END { exit !enough }' || status=1
done
exit $status
