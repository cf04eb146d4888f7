#!/bin/sh
# Prints a message. After a double-click there is no terminal to read it in, so then a dialog shows it too.
title="Portales y Elementos"
printf '%s\n' "$1" >&2
if [ -t 0 ] || [ -t 2 ] || [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    exit 0
fi
{
    if command -v zenity; then
        zenity --info --no-markup --width 520 --title "$title" --text "$1"
    elif command -v kdialog; then
        kdialog --title "$title" --msgbox "$1"
    elif command -v notify-send; then
        notify-send "$title" "$1"
    else
        printf '%s\n' "$1" | iconv -c -f UTF-8 -t ISO-8859-1 | LC_ALL=C xmessage -center -title "$title" -file -
    fi
} </dev/null >/dev/null 2>&1 &
