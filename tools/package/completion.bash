# shellcheck shell=bash

_parlour() {
    local candidates word words=("${COMP_WORDS[0]}")
    # Bash cuts KEY=VALUE into three words. Those of --flag=VALUE stand for two.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if [[ $word == = && ${words[-1]} == -* ]]; then
            words+=('')
        elif [[ $word == = || ${words[-1]} == *= || -z ${words[-1]} ]]; then
            words[-1]+=$word
        else
            words+=("$word")
        fi
    done
    candidates=$("${BASH_SOURCE[0]%/*}/../../parlour/complete.sh" "${words[@]}")
    word=${words[-1]}
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$word")
    # It replaces only what follows the last =.
    COMPREPLY=("${COMPREPLY[@]#"${word%"${word##*=}"}"}")
    if [[ ${COMPREPLY[0]-} == *= ]]; then
        compopt -o nospace 2>/dev/null || true
    fi
}

complete -o default -F _parlour parlour parlour-engine parlour-match parlour-solve parlour-train parlour-web
