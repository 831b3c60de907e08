#!/bin/sh
# listings.sh PAGE SOURCE: the page's C listings, one after another, are the source file.
set -eu

awk '/^```$/ { inside = 0 } inside { print } /^```c$/ { inside = 1; if (count++) print "" }' "$1" | diff -u "$2" -
