#!/usr/bin/env bash
# Turns a staged tree into a Debian package: pack.sh NAME VERSION TREE FOLDER
set -euo pipefail
name=$1 version=$2 tree=$(realpath "$3") folder=$4
here=$(cd "$(dirname "$0")" && pwd)

# dpkg-shlibdeps only runs in what looks like a source package.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/debian"
touch "$scratch/debian/control"
strip "$tree/usr/bin/$name"
libraries=$(cd "$scratch" && dpkg-shlibdeps -O "$tree/usr/bin/$name" 2>/dev/null | sed 's/^shlibs:Depends=//')

install -D -m 644 "$here/../../LICENSE" "$tree/usr/share/doc/$name/copyright"
find "$tree/usr/share/man" -type f -exec gzip -9n {} +
install -d "$tree/DEBIAN"
chmod 755 "$tree"
sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$(dpkg --print-architecture)/; s#@LIBRARIES@#$libraries#" \
    "$here/$name.control" >"$tree/DEBIAN/control"
[[ ! -d $tree/etc ]] || find "$tree/etc" -type f -printf '/etc/%P\n' >"$tree/DEBIAN/conffiles"
dpkg-deb --root-owner-group -Zgzip --build "$tree" "$folder"
