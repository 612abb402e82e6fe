# Builds Go. A goroutine's stack grows by itself, so deep recursion needs nothing here.
# Takes: compile_messages, language_companions, language_tool.
# shellcheck shell=bash

add_language go Go .go GO=go GOFLAGS
add_sign out_of_memory '^fatal error: (runtime: )?out of memory'
add_sign stack_overflow '^fatal error: stack overflow'
add_sign exception '^panic: |^fatal error: (all goroutines|concurrent map|stack overflow|.*out of memory)'

# On its first use, Go compiles the parts of its own library that a source needs.
go_compile_seconds=120
go_own_cache=''

# build_go SOURCE PROGRAM ROLE: it is built as main.go in a folder of its own, so that no go.mod of the user's counts.
build_go() {
	local folder=$2.source tool companion number=0
	tool=$(from_any_folder "$language_tool")
	clear_folder "$folder"
	rewrite "$1" "$folder/main.go" cat
	for companion in ${language_companions[@]+"${language_companions[@]}"}; do
		number=$((number + 1))
		rewrite "$companion" "$folder/part$number.go" cat
	done
	set_compiled_file "$folder/main.go"
	set_native_command "$2"
	allow_compiler "$go_compile_seconds"
	if compile go_compiler "$tool" "$folder" "$2"; then
		return 0
	fi
	# Go cannot build without a cache, so if it cannot write the user's, it gets one for the rest of this run.
	has_line "$compile_messages" -E 'build cache|GOCACHE|go-build/' || return
	go_own_cache=$work/go-cache
	compile go_compiler "$tool" "$folder" "$2"
}

# go_compiler TOOL FOLDER PROGRAM: its messages get the file's full path, as a stack trace has.
go_compiler() {
	cd "$2" || return
	if [ -n "$go_own_cache" ]; then
		export GOCACHE=$go_own_cache
	fi
	"$1" build -buildmode=exe -o "$3" ./*.go 2>&1 | with_name ./main.go "$2/main.go"
}

flush_go() {
	echo "call Flush() on your bufio.Writer after each line"
}
