#compdef parlour parlour-engine parlour-match parlour-solve

local -a candidates
candidates=($("${functions_source[_parlour]:h:h:h}/parlour/complete.sh" "${(@)words[1,CURRENT]}"))
compadd -a candidates || _files
