#!/bin/sh
# complete.sh PROGRAM [WORD...] CURRENT prints what may stand in place of CURRENT, for any shell's completion.
# It prints nothing where a file's name belongs. Flags are read from the program's own --help, and the
# games, variants and settings from that of the parlour-match beside it, which lists them all.

program=$1
name=${program##*/}
shift
first=${2+$1}
previous=
current=
for word; do
    previous=$current
    current=$word
done

catalogue=$("${program%"$name"}parlour-match" -help 2>/dev/null)
# Each game's name, and its other names after bars.
all_names=$(echo "$catalogue" | sed -n 's/^  -game //p')
games=$(echo "$all_names" | cut -d '|' -f 1)
game=$(echo "$all_names" | head -n 1)
typed=
for names in $all_names; do
    for each in $(echo "$names" | tr '|' ' '); do
        case " $* " in *[\ =]"$each "*) game=$names typed=$each ;; esac
    done
done

case $name:$first in
parlour:"$typed" | parlour:replay | parlour:review | parlour:check | parlour:games | parlour:analyse | parlour:puzzle | parlour:lesson | parlour:join)
    topic=$first
    ;;
*) topic= ;;
esac

help() { "$program" ${topic:+"$topic"} --help 2>/dev/null; }

# The word after each use of a flag, in the game's part of the catalogue.
values_of() {
    echo "$catalogue" | awk -v game="$game" -v flag="$1" '$1 == "-game" { within = $2 == game } within && $1 == flag { print $2 }'
}

# After any settings that stand before a comma: the keys, or one key's words. A number gets none.
rules() {
    last=${current##*,}
    values_of -rule | awk -F '[=|]' -v before="${current%"$last"}" -v key="${last%%=*}" -v last="$last" '
        key == last { print before $1 "=" }
        key != last && key == $1 && NF > 2 { for (i = 2; i <= NF; ++i) print before key "=" $i }'
}

case $name:$previous:$current in
*:*:-*) help | grep -oE '(^|[[ ])--?[a-z][a-z-]+' | tr -d '[ ' | sort -u ;;
*:--game:* | *:-game:*) echo "$games" ;;
*:--variant:* | *:-variant:*) values_of -variant | tr '|' ' ' ;;
*:--rule:* | *:-rule:*) rules ;;
parlour-train:network:* | parlour-train:book:* | parlour-train:samples:* | parlour-train:chances:*) echo merrills oware ;;
parlour-train:ratings:* | parlour-train:puzzles:* | parlour:analyse:* | parlour:puzzle:* | parlour:lesson:*) echo "$games" ;;
parlour:--elo:*) echo auto ;;
parlour-engine:--log-level:*) echo error warning info debug ;;
parlour-train:prospects:*) echo merrills ;;
parlour-train:policy:*) echo dominoes ;;
parlour:--level:*) echo 1 2 3 4 5 max ;;
parlour:--clock:*) echo 1+0 3+2 5+3 10+5 15+10 30+20 ;;
parlour:--side:*) echo white black random ;;
parlour-match:*-tournament:*) echo roundrobin gauntlet ;;
parlour::*) echo "$games games replay review check analyse puzzle lesson join" ;;
parlour-engine::*) echo bench ;;
parlour-match::*) echo calibrate check report tune ;;
parlour-train::*) echo network prospects book samples policy chances ratings puzzles ;;
parlour-solve::*) echo merrills oware verify stats ;;
esac
