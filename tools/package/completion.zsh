#compdef parlour parlour-engine parlour-match parlour-solve parlour-train parlour-web

local -a candidates
candidates=($("${functions_source[_parlour]:h:h:h}/parlour/complete.sh" "${(@)words[1,CURRENT]}"))
# A key is followed by its value, with no space.
if [[ $candidates[1] == *= ]]; then
    compadd -S '' -a candidates
else
    compadd -a candidates || _files
fi
