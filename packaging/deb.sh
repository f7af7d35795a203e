#!/usr/bin/env bash
# Installs what is missing, builds Diorama and makes its Debian package in build/.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/.."
source packaging/setup.sh

install_packages dpkg-dev file
build diorama
rm -f build/diorama_*.deb
cd build
cpack -G DEB
