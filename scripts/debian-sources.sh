#!/usr/bin/env bash
# shellcheck disable=SC2154,SC2164 # the caller sets the variables, and `set -e`
# Builds static libraries from Debian's sources, for a compiler that cannot use Debian's own builds of them.
# Set `cache` (a folder), `compiler` and `archiver`, and then source this. The libraries land in $prefix.

prefix="$cache/libraries"
jobs="${JOBS:-$(nproc)}"
mkdir -p "$prefix"/{include,lib/pkgconfig,licences} "$cache"/{built,apt/lists/partial}

# apt, with lists of its own, so that the system's stay as they are.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

update_sources() {
    local mirror suite
    # shellcheck disable=SC2016 # apt fills the name in
    mirror="$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)"
    [[ -n "$mirror" ]] || { echo "apt knows no Debian mirror. Run apt-get update first." && exit 1; }
    for suite in bookworm trixie; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$cache/apt/sources.list"
    private_apt update
    updated=true
}

# library SOURCE/SUITE COMMAND... runs the command in the source package's folder, unless it has run before.
updated=false
library() {
    local name="${1%/*}" work="$cache/work"
    [[ "$(cat "$cache/built/$name" 2>/dev/null)" == "$*" ]] && return
    $updated || update_sources
    echo "Building $1 in $cache"
    rm -rf "$work" && mkdir "$work"
    # In a shell of its own, since `set -e` would not hold on the left of `||`.
    (
        cd "$work"
        private_apt source --only-source "$1"
        cd ./*/
        cp debian/copyright "$prefix/licences/$name.txt"
        "${@:2}"
    ) >"$cache/log" 2>&1 &
    wait $! || { tail -n 30 "$cache/log" && exit 1; }
    rm -rf "$work"
    echo "$*" >"$cache/built/$name"
}

# describe NAME FLAGS LIBS writes pkg-config's file for a library that brings none that would serve.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: %s\nLibs: -L%s %s\n' "$1" "$1" "$2" "$prefix/lib" "$3" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# archive NAME FLAGS SOURCE... compiles libNAME.a.
archive() {
    printf '%s\n' "${@:3}" | xargs -P "$jobs" -I{} sh -c "$compiler -O2 $2 -c {} -o {}.o"
    rm -f "$prefix/lib/lib$1.a"
    printf '%s.o\n' "${@:3}" | xargs "$archiver" rcs "$prefix/lib/lib$1.a"
}

# httplib [LIBRARY...]
httplib() {
    python3 ./split.py -e cpp -o out
    archive httplib "" out/httplib.cpp
    cp out/httplib.h "$prefix/include"
    describe cpp-httplib "-I$prefix/include" "-lhttplib $*"
}

imgui() {
    archive imgui "-I. -DNDEBUG -DIMGUI_DISABLE_DEMO_WINDOWS" imgui*.cpp misc/cpp/*.cpp backends/imgui_impl_opengl3.cpp
    install -D -t "$prefix/include/imgui" ./*.h misc/cpp/*.h backends/imgui_impl_opengl3.h
    describe imgui "-I$prefix/include/imgui" -limgui
}
