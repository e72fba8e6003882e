#!/usr/bin/env bash
# For scripts that work the editor with xdotool. Widgets and cells are found by name in $EARSHOT_WIDGETS_FILE.

point() { xdotool mousemove "$1" "$2" sleep 0.4; }
click() { xdotool mousemove "$1" "$2" sleep 0.2 click 1 sleep 0.3; }

# The pixel at a place in a widget, where 0 0 is its top left corner and 1 1 its bottom right.
place() {
    awk -F '\t' -v name="$1" -v x="$2" -v y="$3" '
        $5 == name { print int($1 + ($3 - $1) * x), int($2 + ($4 - $2) * y); found = 1; exit }
        END { if (!found) { print "no widget is named " name >"/dev/stderr"; exit 1 } }' "$EARSHOT_WIDGETS_FILE"
}
# Takes a widget's name, and how many seconds to wait if not 30.
wait_for() {
    for _ in $(seq "$((${2:-30} * 10))"); do
        if place "$1" 0 0 &>/dev/null; then return; fi
        sleep 0.1
    done
    place "$1" 0 0 >/dev/null
}
click_in() {
    wait_for "$1"
    read -r x y < <(place "$@")
    click "$x" "$y"
}
press() { click_in "$1" 0.5 0.5; }

# The pixel of a cell, and the pointer, a click or a drag by cells.
cell() { place "map/first cell" "$1.5" "$2.5"; }
hover() {
    read -r x y < <(cell "$1" "$2")
    point "$x" "$y"
}
put() {
    read -r x y < <(cell "$1" "$2")
    click "$x" "$y"
}
drag() {
    read -r x y to_x to_y <<<"$(cell "$1" "$2") $(cell "$3" "$4")"
    xdotool mousemove "$x" "$y" sleep 0.2 mousedown 1 mousemove "$to_x" "$to_y" sleep 0.3 mouseup 1 sleep 0.2
}
