#!/bin/sh
# layers.sh [BUILD]: holds the code to the table of folders in docs/architecture.md.
#
# A folder of src/ includes and calls only those above it, and everything outside src/ includes only public
# headers. No folders call each other in a circle, and no files do. Calls are read from the objects in BUILD.
set -eu
build=${1:-build}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Each line is a folder and its public headers.
sed -n 's/^| `\(src\/[^|]*|[^|]*\)|.*/\1/p' docs/architecture.md | tr -d '`|,' >"$scratch/folders"

ranks='
    function folder_of(path) { sub(/\/[^\/]*$/, "", path); return path }
    function fail(why) { print why; failed = 1 }
    BEGIN {
        while ((getline line <folders) > 0) {
            count = split(line, words, " ")
            rank[words[1]] = ++rows
            # The rooms of a part share its public types.
            split(words[1], steps, "/")
            if (!(steps[2] in first_room)) first_room[steps[2]] = rows
            for (i = 2; i <= count; i++) header_rank[words[i]] = first_room[steps[2]]
        }
    }'

check_includes() {
    find include src games apps tools examples -name '*.[ch]' | xargs grep -Hn '^ *# *include' |
        awk -F'[:<>"]' -v folders="$scratch/folders" "$ranks"'
        {
            where = $1 ":" $2 ": " $4 " "
            split($1, from, "/")
            steps_in_name = split($4, to, "/")
            public = to[1] == "ninefold"
            private = $0 ~ /include *"/ && steps_in_name > 1 && (to[1] in first_room)
        }
        from[1] != "src" && (private || $4 ~ /(^|\/)src\//) { fail(where "is not a public header"); next }
        from[1] != "src" && from[1] != "include" { next }
        {
            own = from[1] == "src" ? rank[folder_of($1)] : header_rank[from[3]]
            used = public ? header_rank[to[2]] : rank["src/" folder_of($4)]
            if (!own) fail($1 ": has no row in docs/architecture.md")
            else if ($4 ~ /\.\.\//) fail(where "leaves its folder, so name it from src/")
            else if (!public && !private) next
            else if (!used) fail(where "has no row in docs/architecture.md")
            else if (used > own) fail(where "belongs to a later folder")
        }
        END { exit failed || NR == 0 }'
}

# Each line is a file, a file that it calls, and the name.
list_calls() {
    sed -n "s|.* -o \([^ ]*\) -c $PWD/\([^\"]*\)\".*|$build/\1 \2|p" "$build/compile_commands.json" |
        grep -E ' (src|games|apps)/' | grep -v "^$build/tests/" >"$scratch/objects"
    cut -d' ' -f1 "$scratch/objects" | xargs nm -APg >"$scratch/symbols"
    awk '
        FNR == NR { source[$1 ":"] = $2; next }
        {
            file = source[$1]
            split(file, steps, "/")
            # Two games may use one name, each for its own.
            program = steps[1] == "src" ? "" : steps[2]
            if ($3 == "U") uses[++count] = file " " program " " $2
            else home[program, $2] = file
        }
        END {
            for (i = 1; i <= count; i++) {
                split(uses[i], use, "[ ]")
                callee = ("", use[3]) in home ? home["", use[3]] : home[use[2], use[3]]
                if (callee && callee != use[1]) print use[1], callee, use[3]
            }
        }' "$scratch/objects" "$scratch/symbols"
}

check_calls() {
    awk -v folders="$scratch/folders" "$ranks"'
        $1 ~ /^src\// && rank[folder_of($2)] > rank[folder_of($1)] {
            fail($1 ": " $3 " belongs to a later folder, in " $2)
        }
        END { exit failed || NR == 0 }' "$scratch/calls"
}

# tsort names the members of each circle, and fails.
check_circles() {
    cut -d' ' -f1,2 "$scratch/calls" | tsort >/dev/null &&
        sed 's|/[^/ ]* | |g' "$scratch/calls" | cut -d' ' -f1,2 | tsort >/dev/null
}

list_calls >"$scratch/calls"
status=0
check_includes || status=1
check_calls || status=1
check_circles || status=1
exit $status
