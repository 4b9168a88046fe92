#!/usr/bin/env bash
# Tries each recipe that needs no large tables, and has the engine play with what it made.
set -euo pipefail
bin=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
tables=$root/tests/data/released/1/tables
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# check NAME OPTION ENGINE_FLAGS [REMAKE_FLAG...]
check() {
    local file=$folder/$1 flags answer position=startpos
    [[ $1 != dominoes ]] || position='view players 2 seat 1 leader 1 hand 1-0,3-0,5-0,3-1,3-2,3-3,5-3,6-3,6-6'
    read -ra flags <<<"$3"
    "$root/tools/remake" "$1" --trial "$file" --trainer "$bin/parlour-train" "${@:4}"
    answer=$(printf 'position %s\ngo nodes 100\n' "$position" | "$bin/parlour-engine" "${flags[@]}" --option "$2=$file")
    [[ $answer == *bestmove* && $answer != *error* ]]
}

check oware EvalFile '--game oware' --tables "$tables"
check oware-book BookFile '--game oware --option OwnBook=true'
check merrills-book BookFile '--option OwnBook=true' --tables "$tables"
check dominoes EvalFile '--game dominoes'
check house_rules EvalFile '--option Rules=from_mills=always'
for variant in no_flying lasker twelve morabaraba six; do
    check $variant EvalFile "--option Variant=$variant"
done

# refused MESSAGE ARGUMENT...
refused() {
    [[ $("$root/tools/remake" "${@:2}" 2>&1 || echo "status $?") == *"$1"*'status 2' ]]
}

refused "there is no network or book 'chess'" chess
refused 'standard needs --tables' standard
refused 'six has no use for --tables' six --tables "$tables"
refused '--trial needs a value' six --trial
