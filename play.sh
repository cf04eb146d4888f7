#!/bin/sh
# Opens Portales y Elementos. The first run installs what it needs, in an environment of its own.
self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
exec sh "$(dirname -- "$self")/tools/launch.sh" play "$@"
