#!/bin/sh
# Finds a Python that is new enough, and hands over to launcher.py. $PYTHON is tried first.
tools=$(dirname -- "$0")

new_enough='import sys; sys.exit(sys.version_info < (3, 11))'
# The second round settles for a Python that cannot make environments, so that the launcher can say what it lacks.
for check in "import ensurepip; $new_enough" "$new_enough"; do
    for python in "${PYTHON:-}" "$tools/../.venv/bin/python" python3 python3.13 python3.12 python3.11 python3.14 \
        python3.15 python /opt/homebrew/bin/python3; do
        if [ -n "$python" ] && "$python" -I -c "$check" >/dev/null 2>&1; then
            exec "$python" -I "$tools/launcher.py" "$@"
        fi
    done
done

found=$(python3 -V 2>/dev/null || { command -v python >/dev/null && python -V 2>&1; }) || found=
sh "$tools/tell.sh" "Portales y Elementos needs Python 3.11 or newer (found: ${found:-none}).
Install it from https://www.python.org/downloads/ or with your package manager, then start the game again.

Portales y Elementos necesita Python 3.11 o posterior (encontrado: ${found:-ninguno}).
Instálalo desde https://www.python.org/downloads/ o con tu gestor de paquetes y vuelve a abrir el juego."
exit 1
