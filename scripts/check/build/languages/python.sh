# Checks Python for syntax errors, and runs it.
# Takes: language_tool, PYTHONUNBUFFERED.
# shellcheck shell=bash

add_language python Python .py PYTHON=python3
add_sign out_of_memory '^MemoryError'
add_sign stack_overflow '^RecursionError'
add_sign exception '^Traceback [(]most recent call last[)]'

# A helper that imports a module would otherwise leave a __pycache__ in the user's folder.
export PYTHONDONTWRITEBYTECODE=1

build_python() {
	local python check='import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")'
	compile "$language_tool" -c "$check" "$1" || return
	# A version manager's shim can take longer to start than Python itself.
	python=$("$language_tool" -c 'import sys; print(sys.executable)') || break_off "Python failed"
	if [[ $3 != helper && -n ${PYTHONUNBUFFERED:-} ]] && is_interactive; then
		# A judge does not set this, and it would hide a missing flush.
		set_command env PYTHONUNBUFFERED= "$python" "$1"
	else
		set_command "$python" "$1"
	fi
	set_unbuffered env PYTHONUNBUFFERED=1
}

# lacks_file_python MESSAGES FOLDER: Python says the same of a module that is not installed, so the file must exist.
lacks_file_python() {
	local name
	name=$(sed -n "s/.*No module named '\([^'.]*\).*/\1/p" "$1" | head -n 1)
	[ -n "$name" ] || return
	[[ -e $2/$name.py || -d $2/$name ]]
}

flush_python() {
	echo "use print(..., flush=True), or call sys.stdout.flush() after each line"
}
