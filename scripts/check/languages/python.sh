# Python.
# shellcheck shell=bash

add_language .py build_python PYTHON=python3 '' '^MemoryError'

build_python() {
	compile "$language_tool" -c 'import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")' "$1" || return
	# A version manager's shim can take longer to start than Python itself.
	language_command=("$("$language_tool" -c 'import sys; print(sys.executable)')" "$1") language_kind=script
}
