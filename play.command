#!/bin/sh
# What a double-click runs on macOS, in a Terminal window that shows any message.
self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
exec sh "$(dirname -- "$self")/play.sh" "$@"
