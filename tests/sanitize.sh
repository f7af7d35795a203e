#!/usr/bin/env bash
# Runs random actions through the real window under a sanitizer, in a build folder of its own.
#   tests/sanitize.sh address,undefined 20000 [SEED]
#   tests/sanitize.sh thread 2000 [SEED]
set -euo pipefail
cd "$(dirname "$(realpath "$0")")/.."
folder="build/sanitize-${1%%,*}"
# Qt 6.4 compares empty lists by giving memcmp a null pointer and no length.
cmake -B "$folder" -G Ninja -DCMAKE_CXX_FLAGS_RELEASE=-Og \
    -DCMAKE_CXX_FLAGS="-g1 -fsanitize=$1 -fno-sanitize=nonnull-attribute -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
cmake --build "$folder" --target test_monkey
export QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=36000000 DIORAMA_ACTIONS="$2" DIORAMA_SEED="${3:-1}"
export TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1"
exec "$folder/tests/test_monkey"
