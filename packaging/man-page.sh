#!/bin/sh
# man-page.sh PROGRAM: prints the man page, which is made from the program's own --help.
set -eu
program=$1

# Turns a help text into roff: a flag or a command becomes a tagged paragraph, and a table keeps its spaces.
to_roff() {
    sed 's/\\/\\e/g; s/-/\\-/g' | awk '
    function table(on) { if (on != in_table) print on ? ".nf" : ".fi"; in_table = on }
    /^Usage: / { print ".B " substr($0, 8); next }
    /^(Flags|Commands):$/ { listing = 1; next }
    /^$/ { table(0); listing = 0; gap = 1; next }
    listing && /^  [^ ]/ {
        entry = substr($0, 3)
        if (entry !~ /^\\-/) sub(/ +/, " ", entry)
        cut = match(entry, /  +[^ ]/) ? RSTART : match(entry, / [A-Z][a-z]/) ? RSTART : length(entry) + 1
        print ".TP\n.B " substr(entry, 1, cut - 1)
        $0 = substr(entry, cut)
        gap = 0
    }
    listing { sub(/^ +/, ""); if ($0 != "") print "\\&" $0; next }
    { if (gap) print ".PP"; gap = 0; table(/^ /); print "\\&" $0 }
    END { table(0) }'
}

overview=$("$program" --help)
printf '.TH NINEFOLD 1 "" "%s" "User Commands"\n.nh\n.ad l\n' "$("$program" --version)"
printf '.SH NAME\nninefold \\- play its games, and view, draw and convert models\n.SH SYNOPSIS\n'
printf '%s\n' "$overview" | sed 1q | to_roff
echo .SH DESCRIPTION
printf '%s\n' "$overview" | sed 1,2d | to_roff

echo .SH COMMANDS
for command in $(printf '%s\n' "$overview" | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p' | uniq); do
    [ "$command" != help ] || continue
    help=$("$program" "$command" --help)
    echo ".SS $command"
    printf '%s\n' "$help" | to_roff
done

cat <<'END'
.SH ENVIRONMENT
.TP
.B NINEFOLD_ASSETS
A folder whose files take the place of those in share/ninefold.
.TP
.B NINEFOLD_DATA
The folder for settings, scores and saves, instead of ~/.local/share/ninefold.
.SH SEE ALSO
The manual, in share/doc/ninefold beside the program's own folder.
END
