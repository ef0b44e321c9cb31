#!/bin/sh
# Puts Connect6 and its icon into this user's application menu, on Linux.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/connect6.desktop
icon=$data/icons/hicolor/scalable/apps/connect6.svg

fail() {
    printf 'add-to-menu.sh: %s\n' "$1" >&2
    exit 2
}

case $#:${1-} in
1:--remove)
    rm -f "$entry" "$icon"
    echo "Connect6 is no longer in the menu."
    exit
    ;;
0: | 1:[!-]*) ;;
*) fail "usage: add-to-menu.sh [PROGRAM | --remove]" ;;
esac

# In a bundle the program and the icon lie beside this script.
if [ -f "$here/connect6" ]; then
    program=${1:-$here/connect6}
    picture=$here/connect6.svg
else
    program=${1:-$(command -v connect6)} || fail "connect6 is not on the PATH; give its path"
    picture=$here/../python/connect6_qt/resources/icon.svg
fi
if [ ! -f "$program" ] || [ ! -x "$program" ]; then
    fail "$program is not a program"
fi
program=$(realpath --no-symlinks -- "$program")
case $program in
*[%=[:cntrl:]]*) fail "a menu cannot start a program with %, = or a control character in its path" ;;
esac

# An entry escapes twice: once for the quoted argument, and once for the value that holds it.
quoted=$(printf '%s' "$program" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g')
mkdir -p "${entry%/*}" "${icon%/*}"
cp "$picture" "$icon"
# Desktops notice new icons by the time on their theme's folder.
touch "$data/icons/hicolor"
while IFS= read -r line; do
    case $line in
    Exec=*) printf 'Exec="%s" %%f\n' "$quoted" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$here/connect6.desktop" >"$entry"
printf 'Connect6 is in the menu, and starts %s\n' "$program"
