#!/bin/sh
# install.sh install|uninstall
# Both go through one list of files, so the second removes what the first put there and nothing else.
set -eu
umask 022
action=$1
share=$PREFIX/share

# file MODE SOURCE TARGET
file() {
    if [ "$action" = install ]; then
        mkdir -p "$(dirname "$DESTDIR$3")"
        install -m "$1" "$2" "$DESTDIR$3"
    else
        rm -f "$DESTDIR$3"
    fi
}

# tree SOURCE TARGET
tree() {
    find "$1" -type f ! -name '*.sqlite*' | while read -r path; do
        mode=644
        [ ! -x "$path" ] || mode=755
        file "$mode" "$path" "$2${path#"$1"}"
    done
}

file 755 "$BUILD/coincide" "$PREFIX/bin/coincide"
file 644 "$BUILD/coincide.so" "$LUA_MODULES/coincide.so"
file 644 "$BUILD/manual/man" "$share/man/man1/coincide.1"
file 644 "$BUILD/manual/bash" "$share/bash-completion/completions/coincide"
file 644 "$BUILD/manual/zsh" "$ZSH_COMPLETIONS/_coincide"
file 644 "$BUILD/manual/fish" "$share/fish/vendor_completions.d/coincide.fish"
tree lua "$share/coincide/annotations"
tree projects "$share/coincide/examples"
tree docs "$share/doc/coincide"

if [ "$action" = uninstall ]; then
    for folder in "$DESTDIR$share/coincide" "$DESTDIR$share/doc/coincide"; do
        [ ! -d "$folder" ] || find "$folder" -depth -type d -empty -delete
    done
fi
echo "coincide ${action}ed: $DESTDIR$PREFIX"
