#!/usr/bin/env bash
# build.sh [FOLDER] installs the locked npm packages, unless they are there, and builds the page into the folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# The linter and a build may both be here at once.
exec 9<package.json
flock 9
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2

if [[ -n ${1:-} ]]; then
    node_modules/.bin/esbuild page/main.tsx --bundle --minify --format=esm --target=es2022 \
        '--external:*.svg' --outdir="$1" --log-level=warning
    gzip -9 --keep --force --no-name "$1/main.js" "$1/main.css"
    cp page/static/* "$1"
fi
