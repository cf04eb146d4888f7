#!/bin/sh
# Runs the tests on every core, with no display or sound device. Arguments go to pytest.
self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
exec sh "$(dirname -- "$self")/tools/launch.sh" dev -m pytest -n auto --maxprocesses 8 --dist worksteal "$@"
