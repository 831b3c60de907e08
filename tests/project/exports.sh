#!/bin/sh
# exports.sh NM LIBRARY: the shared library exports just what the headers declare, all of it named nf_.
set -eu

exported=$("$1" -D --defined-only "$2" | awk '{ print $NF }')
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
exit $status
