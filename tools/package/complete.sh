#!/bin/sh
# complete.sh PROGRAM [WORD...] CURRENT prints what may stand in place of CURRENT, for any shell's completion.
# It prints nothing where a file's name belongs. Flags are read from the program's own --help.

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

games='merrills oware dominoes'
case $name:$first in
parlour:merrills | parlour:oware | parlour:dominoes | parlour:replay | parlour:review | parlour:check | parlour:games) topic=$first ;;
*) topic= ;;
esac

help() { "$program" ${topic:+"$topic"} --help 2>/dev/null; }

case $name:$previous:$current in
*:*:-*) help | grep -oE '(^|[[ ])--?[a-z][a-z-]+' | tr -d '[ ' | sort -u ;;
*:--game:* | *:-game:*) echo "$games" ;;
*:--variant:* | *:-variant:*)
    case " $* " in
    *' oware '*) echo abapa awari ;;
    *' dominoes '*) echo all_fives draw block ;;
    *) echo standard no_flying ;;
    esac
    ;;
parlour:--level:*) echo 1 2 3 4 5 max ;;
parlour:--clock:*) echo 1+0 3+2 5+3 10+5 15+10 30+20 ;;
parlour:--side:*) echo white black random ;;
parlour-match:*-tournament:*) echo roundrobin gauntlet ;;
parlour::*) echo "$games games replay review check" ;;
parlour-engine::*) echo bench ;;
parlour-match::*) echo calibrate check report ;;
parlour-solve::*) echo merrills oware verify stats ;;
esac
