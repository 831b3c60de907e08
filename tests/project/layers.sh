#!/bin/sh
# Each folder of src/ includes only those before it, and everything outside src/ only public headers.
set -eu

# A layer, then its public headers as patterns. A header that matches none fails the test.
layers='
core      core file random
math      scalar vector optional matrix geometry camera color
image     image
model     model model_save pose mesh builder vertex material resource
collide   collide mover height_grid route
platform  window input clock asset
audio     audio
render    device light model_draw
canvas    canvas sprite text
scene     scene.* rig grid_map
app       app options program action archive game shell ninefold
'

find include src games apps tools examples -name '*.[ch]' 2>/dev/null | xargs grep -Hn '^ *# *include' |
    LAYERS=$layers awk -F'[:<>"]' '
    function header_rank(name,    pattern) {
        for (pattern in public_rank) if (name ~ "^" pattern "\\.h$") return public_rank[pattern]
        return 0
    }
    function fail(why) { print $1 ":" $2 ": " $4 " " why; failed = 1 }
    BEGIN {
        for (i = split(ENVIRON["LAYERS"], lines, "\n"); i > 0; i--)
            for (j = split(lines[i], words, " "); j > 0; j--)
                if (j == 1) rank[words[1]] = i; else public_rank[words[j]] = i
    }
    {
        depth = split($1, from, "/"); parts = split($4, to, "/")
        own = from[1] == "src" ? rank[from[2]] : from[1] == "include" ? header_rank(from[3]) : 0
        private = $0 ~ /include *"/ && parts > 1 && (to[1] in rank)
        used = to[1] == "ninefold" ? header_rank(to[2]) : private ? rank[to[1]] : 0
        if (from[1] != "src" && (private || $4 ~ /(^|\/)src\//)) fail("is not a public header")
        else if (from[1] != "src" && from[1] != "include") next
        else if (!own || (to[1] == "ninefold" && !used)) fail("or this file has no layer in tests/project/layers.sh")
        else if (used > own) fail("belongs to a later layer")
        else if (split($4, ups, /\.\.\//) - 1 > depth - 3) fail("leaves its layer, so name it from src/")
    }
    END { exit failed || NR == 0 }'
