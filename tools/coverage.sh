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
llvm_cov() { llvm-cov "$1" -instr-profile="$build/all.profdata" ${objects#* -object=}; }

llvm_cov show >"$build/lines.txt"
llvm_cov report | awk -v least=$least '
    function count(reader) { lines[reader] += $8; missed[reader] += $9; printf "%-32s %7s\n", $1, $10 }
    function total(reader, share) {
        share = lines[reader] ? 100 - 100 * missed[reader] / lines[reader] : 0
        printf "The %s reader: %.1f%% of %d lines\n", reader, share, lines[reader]
        return share >= least
    }
    $1 ~ /src\/model\/x\/.*\.c$/ && $1 !~ /x_write/ { count(".x") }
    $1 ~ /src\/image\/(dds|dxt)\.c$/ { count("DDS") }
    END { exit total(".x") + total("DDS") < 2 }'
