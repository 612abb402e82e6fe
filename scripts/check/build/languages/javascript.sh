# Checks JavaScript for syntax errors, and runs it with Node.js.
# Takes: compile_messages, language_compiled, language_path, language_tool, limit_megabytes, limit_stack_kib,
#        problem_keeps_node_stack.
# shellcheck shell=bash

add_language javascript JavaScript '.js .mjs .cjs' NODE=node NODE_OPTIONS
add_sign out_of_memory 'JavaScript heap out of memory|Array buffer allocation failed'
add_sign stack_overflow 'Maximum call stack size exceeded'
# The report of an uncaught error starts with its file and line, and since version 17 ends with that of Node.js.
add_sign exception '^(file://)?/.*[.][cm]?js:[0-9]+$|^Node[.]js v[0-9]'

# What Node.js takes for itself, and the most stack that it is given.
javascript_own_megabytes=40 javascript_most_stack_kib=$((1024 * 1024))

# build_javascript SOURCE PROGRAM ROLE
build_javascript() {
	local node stack
	if [ "$3" = helper ]; then
		compile "$language_tool" --check "$1" || return
	else
		check_as_its_kind "$1" || return
	fi
	# A version manager's shim can take longer to start than Node.js itself.
	node=$("$language_tool" -p process.execPath) || break_off "Node.js failed"
	if [ "$3" = helper ]; then
		set_command "$node" --stack-size=240000 "$1"
	else
		stack=$(stack_flag)
		set_command "$node" ${stack:+"$stack"} "$(heap_flag)" "$language_compiled"
		set_grace 1500 $((96 * 1024))
	fi
}

# check_as_its_kind SOURCE: the suffix of its copy tells Node.js whether it is a module.
check_as_its_kind() {
	if has_suffix "$language_path" .mjs; then
		check_with_suffix "$1" .mjs
	elif has_suffix "$language_path" .cjs; then
		check_with_suffix "$1" .cjs
	else
		check_as_either_kind "$1"
	fi
}

# A .js file may use `require` or `import`.
check_as_either_kind() {
	if check_with_suffix "$1" .cjs; then
		return 0
	fi
	has_line "$compile_messages" -E "ES module|outside a module|bodies of modules|token 'export'" || return
	check_with_suffix "$1" .mjs
}

# check_with_suffix SOURCE SUFFIX
check_with_suffix() {
	rewrite "$1" "${1%.*}$2" cat
	set_compiled_file "${1%.*}$2"
	compile "$language_tool" --check "$language_compiled"
}

# By default Node.js uses only 1 MB of stack. It must stop short of the system's limit, or it crashes with no report.
stack_flag() {
	local kib=$((limit_stack_kib - limit_stack_kib / 32))
	[ -z "$problem_keeps_node_stack" ] || return 0
	echo "--stack-size=$((kib < javascript_most_stack_kib ? kib : javascript_most_stack_kib))"
}

# Told of the limit, it collects its garbage in time.
heap_flag() {
	local megabytes=$((limit_megabytes - javascript_own_megabytes))
	echo "--max-old-space-size=$((megabytes > 16 ? megabytes : 16))"
}

# lacks_file_javascript MESSAGES
lacks_file_javascript() {
	grep -q "Cannot find module '[./]" "$1"
}

flush_javascript() {
	echo "print each line at once with console.log, and read the replies line by line, not all of standard input"
}
