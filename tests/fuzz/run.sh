#!/bin/bash
# Fuzzes one reader under AddressSanitizer and UBSan, starting from the public corpus if it is there.
#
#   CXX=clang++ cmake -B build-fuzz -G Ninja -DDIORAMA_FUZZ=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1
#   cmake --build build-fuzz --target fuzz
#   tests/fuzz/run.sh TARGET [libFuzzer's options]
#
# targets.cpp lists the targets. Inputs and finds are kept in build-fuzz/fuzzing/TARGET.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=${1:?name a target from tests/fuzz/targets.cpp}
shift
folder=build-fuzz/fuzzing/$target
mkdir -p "$folder/inputs"

case $target in
tmj) kin='json' ;;
tsx) kin='tsj' ;;
tx) kin='tj' ;;
aseprite) kin='ase' ;;
*) kin=$target ;;
esac
if [ -d ../shared/corpus/levels ]; then
    find -L ../shared/corpus/levels \( -iname "*.$target" -o -iname "*.$kin" \) -size -64k \
        -exec cp --no-preserve=mode -t "$folder/inputs" {} \;
fi

DIORAMA_FUZZ_TARGET=$target QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 exec build-fuzz/tests/fuzz \
    -max_total_time=300 -max_len=8192 -timeout=25 -rss_limit_mb=4096 -detect_leaks=0 \
    -artifact_prefix="$folder/" "$@" "$folder/inputs"
