#!/usr/bin/env bash
# Has an installed Diorama do its main job, in an empty home folder and a real window. Needs Xvfb and xdotool.
#   tests/installed.sh PREFIX
set -euo pipefail
diorama=$(realpath "$1/bin/diorama")
sample=$(realpath "$1/share/diorama/samples/chicken-run/chicken-run.tmx")
HOME=$(mktemp -d)
export HOME XDG_RUNTIME_DIR=$HOME QT_QPA_PLATFORM=xcb
unset XDG_CONFIG_HOME XDG_DATA_HOME DISPLAY
trap 'jobs -p | xargs -r kill; wait; rm -rf "$HOME"' EXIT
trap 'echo "Failed: $BASH_COMMAND" >&2' ERR
cd "$HOME"

"$diorama" check "$sample"
"$diorama" render "$sample" sample.ppm
"$diorama" convert "$sample" level.tmj
"$diorama" render level.tmj level.ppm
cmp sample.ppm level.ppm
"$diorama" render level.tmj level.webp # Through one of Qt's plugins.
if "$diorama" convert level.tmj "$sample" 2>/dev/null; then
    echo "An installed sample was overwritten, so the program has not found where they are." >&2
    exit 1
fi
"$diorama" export canvas level.tmj page
"$diorama" export phaser level.tmj game
test -s page/index.html -a -s page/level.js -a -s game/game.js -a -s game/map.json

# The window shows the level once the rendered picture's commonest colour fills part of the screen.
read -r _ red green blue < <(tail -c 300000 sample.ppm | od -An -v -tx1 -w3 | sort | uniq -c | sort -rn)
shows_level() {
    xdotool search --onlyvisible --name chicken-run.tmx >/dev/null &&
        (($(tail -c $((1366 * 768 * 4)) Xvfb_screen0 | od -An -v -tx4 -w4 | grep -c "$red$green$blue$") > 1000))
}
eventually() {
    for _ in {1..60}; do
        "$@" && return
        sleep 0.5
    done
    return 1
}
Xvfb -displayfd 3 -screen 0 1366x768x24 -fbdir . -noreset 3>display 2>/dev/null &
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY
"$diorama" "$sample" &
eventually shows_level
kill $!
wait $! || true
