# Sourced by ./run and ./check, with $root set. Defines `prepare STEP...`.

prepare() {
    for python in "$root/.venv/bin/python" python3 python3.13 python3.12 python3.11 python; do
        if "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -S "$root/scripts/prepare.py" "$@" </dev/null >&2 || exit
            return
        fi
    done
    echo "wordrack needs Python 3.11 or later; install it, and put python3 on your PATH." >&2
    exit 2
}
