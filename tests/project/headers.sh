#!/bin/sh
# headers.sh COMPILER: each public header compiles alone, as C11 and as C++, and ninefold.h includes it.
set -eu

strict='-fsyntax-only -Iinclude -Wall -Wextra -Wpedantic -Wshadow -Werror'
"$1" $strict -std=c11 -x c-header include/ninefold/*.h
"$1" $strict -std=c++11 -x c++-header include/ninefold/*.h

for header in include/ninefold/*.h; do
    name=${header#include/}
    [ "$name" = ninefold/ninefold.h ] || grep -q "<$name>" include/ninefold/ninefold.h ||
        { echo "ninefold.h lacks $name"; exit 1; }
done
