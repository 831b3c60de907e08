#!/bin/sh
# exports.sh NM SHARED STATIC: the shared library exports just what the headers declare, all of it named nf_.
# The static one cannot hide the rest from a program's own names, so that all starts with nfi_.
set -eu

exported=$("$1" -D --defined-only "$2" | awk '{ print $NF }')
# Names that start with two underscores are the compiler's, as in a build with sanitizers.
unprefixed=$("$1" -gP --defined-only "$3" | awk 'NF > 1 && $1 !~ /^(nfi_|__)/ { print $1 }')
declared=$(cat include/ninefold/*.h | sed 's|//.*||; /^#/d' | tr '\n;' ' \n' |
    sed -n 's/.*NF_API [^(]*[ *]\(nf_[a-z0-9_]*\)(.*/\1/p')

status=0
for name in $(echo "$exported" | grep -vxF "$declared"); do
    echo "exported, but not a public nf_ function: $name"
    status=1
done
for name in $(echo "$declared" | grep -vxF "$exported"); do
    echo "declared, but not exported: $name"
    status=1
done
for name in $(echo "$unprefixed" | grep -vxF "$declared"); do
    echo "global in the static library, but neither a public nf_ function nor named nfi_: $name"
    status=1
done
for name in $(echo "$declared" | grep -vxF "$unprefixed"); do
    echo "declared, but not in the static library: $name"
    status=1
done
exit $status
