#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests, with no display. Arguments go to CTest.
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"
source packaging/setup.sh

install_packages tiled # The judge of saved files.
install_packages chromium
install_web_tools
build all ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON}
ctest --test-dir build --output-on-failure --parallel "$(nproc)" "$@"
