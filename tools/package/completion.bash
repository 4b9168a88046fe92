# shellcheck shell=bash

_parlour() {
    local candidates
    candidates=$("${BASH_SOURCE[0]%/*}/../../parlour/complete.sh" "${COMP_WORDS[@]:0:COMP_CWORD+1}")
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "${COMP_WORDS[COMP_CWORD]}")
}

complete -o default -F _parlour parlour parlour-engine parlour-match parlour-solve
