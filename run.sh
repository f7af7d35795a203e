#!/usr/bin/env bash
# Installs what is missing, builds Diorama and runs it with the given arguments.
set -euo pipefail
project=$(dirname "$(realpath "$0")")
(
    cd "$project"
    source packaging/setup.sh
    build diorama
) >&2
exec "$project/build/diorama" "$@"
