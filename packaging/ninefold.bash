# shellcheck shell=bash
# Completion for ninefold. It reads commands, flags and choices from --help, so it is always up to date.

_ninefold() {
    local program=${1/#\~/$HOME} word=$2 before=$3 command=${COMP_WORDS[1]} help words value
    # Bash cuts --flag=value into three words.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=

    if [[ $COMP_CWORD == 1 && $word != -* || $command == help ]]; then
        words=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p')
        compopt +o default 2>/dev/null
    else
        [[ $command == -* ]] && command=
        help=$("$program" ${command:+"$command"} --help 2>/dev/null)
        [[ $before =~ ^--[a-z0-9-]+$ ]] && value=$(sed -n "s/^  \(-., \)\{0,1\}$before \([^ ]*\).*/\2/p" <<<"$help")
        if [[ $value == *[a-z]* && $value == *'|'* ]]; then
            words=${value//|/ }
        elif [[ $word == -* ]]; then
            words=$(grep -oE -e '--[a-z][a-z0-9-]*' <<<"$help" | sort -u)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _ninefold ninefold
