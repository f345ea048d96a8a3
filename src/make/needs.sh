#!/bin/sh
# needs.sh require|provide GROUP...
# Each line of needs/GROUP*.txt is a Debian package, then a command that succeeds when its files are there.
set -eu
mode=$1
shift

program() { command -v "$1"; }
library() { $PKG_CONFIG --exists "$1"; }
header() { echo "#include <$1>" | $CC -E -x c -; }
module() { $LUA -e "assert(package.searchpath('$1', package.path))"; }

missing=$(for group in "$@"; do cat "$(dirname "$0")/needs/$group"*.txt; done | sort -u |
    while read -r package probe; do
        eval "$probe" </dev/null >/dev/null 2>&1 || printf ' %s' "$package"
    done)
[ -n "$missing" ] || exit 0

if [ "$mode" = require ] || ! program apt-get >/dev/null; then
    echo "coincide needs these packages (Debian's names):$missing" >&2
    echo "Install them, or on Debian let 'make demo' or 'make test' do it." >&2
    exit 1
fi

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing with ${sudo:+sudo }apt-get:$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
