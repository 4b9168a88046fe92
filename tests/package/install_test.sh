#!/usr/bin/env bash
# Installs a build, moves the installation, and uses each part of it.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND"' ERR

build=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$build" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved here"
mv first "$prefix"
export HOME=$scratch
unset XDG_DATA_HOME XDG_STATE_HOME

# The programs find each other without the PATH, and the engine finds the solver's tables.
"$prefix/bin/parlour" oware --bot-vs-bot --level 1 --quiet >played
grep -qE 'wins|draw' played
"$prefix/bin/parlour-match" -engine option.Level=1 -engine option.Level=2 -rounds 1 >report
grep -q ': 2 games' report
"$prefix/bin/parlour-solve" merrills --men 6 2>/dev/null
answer=$(printf 'position fen WWWBB..B................ w 0 0 0 60\nquery table\n' | "$prefix/bin/parlour-engine")
[[ $answer == 'response win 15' ]]

PATH=$prefix/bin:$PATH

# Each man page has just the flags that its program's help has.
flags_of() { "$prefix/share/parlour/complete.sh" "$@" - | sed 's/^-*//'; }
flags_in_page() {
    sed -n '/^\.SH SYNOPSIS/,/^\.SH EXIT/p' "$prefix/share/man/man6/$1.6" | sed 's/\\f[A-Z]/ /g; s/\\-/-/g' |
        grep -oE '[ "]--?[a-z][a-z-]+' | sed 's/^.-*//' | sort -u
}
for program in "$prefix"/bin/*; do
    program=${program##*/}
    diff <(flags_in_page "$program") <(for topic in merrills oware dominoes replay review puzzle join; do
        flags_of "$program" "$topic"
    done | sort -u)
done

# shellcheck source=tools/package/completion.bash
source "$prefix/share/bash-completion/completions/parlour-solve"
completions() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _parlour
    echo "${COMPREPLY[*]}"
}
[[ $(completions parlour re) == 'replay review' ]]
[[ $(completions parlour dominoes --te) == '--teams' ]]
[[ $(completions parlour oware --variant '') == 'abapa awari' ]]
[[ $(completions parlour awale --variant '') == 'abapa awari' ]]
[[ $(completions parlour-match --variant = mo) == 'morabaraba' ]]
[[ $(completions parlour merrills --rule f) == 'flying= from_mills=' ]]
[[ $(completions parlour-match -game oware -rule cycle =) == 'own nobody' ]]
[[ $(completions parlour dominoes --rule tiles = 7,sp) == '7,spinner=' ]]
[[ $(completions parlour dominoes --rule tiles = 7,spinner = n) == 'no' ]]
[[ $(completions parlour-match -game d) == 'dominoes' ]]
[[ $(completions parlour-solve merrills --dir '') == '' ]]

# The unit's own flags start a daemon that has no token and no tables.
unit=$prefix/lib/systemd/system/parlour-engine.service
flags=$(sed -n 's/^Environment="PARLOUR_FLAGS=\(.*\)"$/\1/p' "$unit")
read -ra flags <<<"${flags/7654/0}"
coproc env "$(grep -o 'XDG_DATA_HOME=.*' "$unit")" CREDENTIALS_DIRECTORY="$scratch" parlour-engine "${flags[@]}" 2>/dev/null
read -r announcement <&"${COPROC[0]}"
kill "$COPROC_PID"
[[ $announcement == 'listening on 127.0.0.1:'* ]]

# Those of the browser board's unit serve the page.
if [[ -x $prefix/bin/parlour-web ]]; then
    given=$(sed -n 's/^Environment="PARLOUR_WEB_FLAGS=\(.*\)"$/\1/p' "$prefix/lib/systemd/system/parlour-web.service")
    read -ra flags <<<"${given/7655/0}"
    coproc WEB { exec parlour-web --no-open --state-dir "$scratch/state" "${flags[@]}"; }
    read -r announcement <&"${WEB[0]}"
    answer=$(curl -fsS --noproxy '*' "${announcement##* }"{main.js,healthz}) || true
    kill "$WEB_PID"
    [[ $answer == *'Three old games'*ok ]]
fi

# The installed headers are the public ones and what they include, with none missing and none to spare.
printf '#include "%s.hpp"\n' games/registry protocol/{commands,replies,link/link} \
    games/{merrills,oware,dominoes}/position >headers.cpp
(cd "$prefix/include/parlour" && "${CXX:-c++}" -std=c++20 -MM -MG -I. "$scratch/headers.cpp") >included
diff <(grep -oE '[^ ]+\.hpp' included | sed 's|^\./||' | sort -u) <(find "$prefix/include/parlour" -type f -printf '%P\n' | sort)

# Another project compiles them, and links the libraries.
cp "$here"/consumer/* .
echo 'target_sources(consumer PRIVATE headers.cpp)' >>CMakeLists.txt
cmake -B consumer -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build consumer
[[ $(consumer/consumer) =~ ^(p[12]win|draw)$ ]]
