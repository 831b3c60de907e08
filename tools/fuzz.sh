#!/bin/sh
# Fuzzes the readers of .x files, DDS files, other images, grid maps, sounds, saves and shaders under ASan and UBSan,
# starting from the project's own files.
# Usage: tools/fuzz.sh [SECONDS_EACH [x|dds|image|map|wav|save|glsl|compose]...]    The default is $FUZZ_SECONDS, or 15 minutes.
# The corpus grows in build-fuzz/corpus, and an input that fails is left in build-fuzz/findings.
set -eu
cd "$(dirname "$0")/.."
seconds=${1:-${FUZZ_SECONDS:-900}}
[ $# -gt 0 ] && shift
[ $# -gt 0 ] || set -- x dds image map wav save glsl compose

cmake -S . -B build-fuzz -G Ninja -DCMAKE_C_COMPILER=clang -DNINEFOLD_PROGRAMS=ON -DNINEFOLD_ASSIMP=OFF \
    -DNINEFOLD_SANITIZE=fuzzer-no-link,address,undefined
mkdir -p build-fuzz/findings
for reader in "$@"; do
    cmake --build build-fuzz --target "fuzz_$reader"
    corpus=build-fuzz/corpus/$reader
    mkdir -p "$corpus"
    endings=$reader words=$reader
    [ "$reader" != compose ] || endings=glsl words=glsl
    [ "$reader" != image ] || endings='bmp jpg png tga'
    [ "$reader" != wav ] || endings='flac mp3 ogg wav'
    for ending in $endings; do
        find tests assets -iname "*.$ending" -size -16k -exec cp {} "$corpus" \;
    done
    "build-fuzz/tests/fuzz/fuzz_$reader" "$corpus" -dict="tests/fuzz/$words.dict" -max_total_time="$seconds" \
        -max_len=4096 -timeout=5 -rss_limit_mb=2048 -artifact_prefix="build-fuzz/findings/$reader-" \
        -print_final_stats=1
done
