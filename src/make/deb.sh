#!/bin/sh
# deb.sh FOLDER VERSION
# Packs what is installed under FOLDER/debian/coincide, the layout that dpkg-shlibdeps expects, beside FOLDER.
set -eu
umask 022
cd "$1"
version=$2
root=debian/coincide
program=$root/usr/bin/coincide
module=$root/usr/lib/lua/5.4/coincide.so

strip --strip-unneeded $program $module
gzip -9n $root/usr/share/man/man1/coincide.1
mkdir $root/DEBIAN
(cd $root && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)

# No warnings: they would be about Lua's own functions, which the module takes from its host.
touch debian/control
depends=$(dpkg-shlibdeps --warnings=0 -O $program $module)

cat >$root/DEBIAN/control <<CONTROL
Package: coincide
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: lua5.4
Section: science
Priority: optional
Description: measures and explains inter-coder agreement
 Computes agreement coefficients for coded segments and tables of ratings,
 at the command line, at a Lua prompt, from scripts and in scheduled audits.
CONTROL
dpkg-deb --root-owner-group --build $root ..
