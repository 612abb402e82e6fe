# Builds Java, and finds the class to run.
# Takes: language_*, limit_megabytes, option_debug, option_verbose, problem_name, text_mark, JAVA.
# shellcheck shell=bash

add_language java .java JAVAC=javac JAVA
add_sign out_of_memory 'java.lang.OutOfMemoryError'
add_sign stack_overflow 'java.lang.StackOverflowError'
add_sign exception '^Exception in thread '

# What the virtual machine takes for itself.
java_own_megabytes=44
# In any other locale, Java cannot name a file in a script other than ASCII.
java_environment=(env LC_ALL=C.UTF-8)

# macOS has stubs of these names, which only offer to install Java.
probe_java() {
	local tool
	for tool in "$language_tool" "${JAVA:-java}" "$(disassembler)"; do
		"$tool" -version >/dev/null 2>&1 </dev/null || { echo "a working '$tool': Java needs a JDK" && return; }
	done
}

disassembler() {
	command -v "${language_tool%javac}javap" || echo javap
}

build_java() {
	local source=$2/source/Main.java class=Main encoding=UTF-8 main java=${JAVA:-java}
	must mkdir -p "$2/source"
	rewrite "$1" "$source" sed "1s/^$text_mark//"
	set_compiled_file "$source"
	until compile_java "$source" "$2" "$3"; do
		if [ "$encoding" = UTF-8 ] && grep -q 'unmappable character' "$work/compiler"; then
			# Every byte is a character in this one, which will do for comments in any other.
			encoding=ISO-8859-1
		else
			# A public class must be in a file of its own name, and javac says which.
			class=$(sed -n 's/.*is public, should be declared in a file named \(.*\)\.java$/\1/p' "$work/compiler" | head -n 1)
			[ -n "$class" ] && [[ $source == */Main.java && $class != Main ]] && mv "$source" "$2/source/$class.java" || return
			source=$2/source/$class.java
			set_compiled_file "$source"
		fi
	done
	main=$(class_with_main "$2" "$class")
	[ -n "$main" ] || { echo "no class has a method main" >>"$work/compiler" && return 1; }
	# Most judges take any class, but the statements of our problems ask for Main.
	[ -z "$problem_name" ] || find_java_caveat "$main" "$class"
	# Programs run in another folder.
	case $java in /*) ;; */*) java=$PWD/$java ;; esac
	language_command=("${java_environment[@]}" "$java" -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true)
	if [ "$3" = helper ]; then language_command+=(-Xss128m); else add_java_limits; fi
	language_command+=(-cp "$2" "$main")
}

# find_java_caveat CLASS_WITH_MAIN PUBLIC_CLASS
find_java_caveat() {
	case $1 in
	Main) [ "$2" = Main ] || language_caveat="judges refuse the public class $2: they want Main" ;;
	*.*) language_caveat="judges refuse a package line, and want the class Main" ;;
	*) language_caveat="judges refuse the class $1: they want Main" ;;
	esac
}

# compile_java SOURCE FOLDER ROLE: it sees no class but the source's. It reads its caller's `encoding`.
compile_java() {
	local flags=(-J-Duser.language=en -J-XX:-UsePerfData -encoding "$encoding" -proc:none -cp "$2" -d "$2")
	[ -z "$option_verbose" ] || [ "$3" = helper ] || flags+=(-Xlint)
	compile "${java_environment[@]}" "$language_tool" "${flags[@]}" "$1"
}

# class_with_main FOLDER PUBLIC_CLASS: of those with that method, the public one, or Main, or the first.
class_with_main() {
	find "$1" -name '*.class' -exec "${java_environment[@]}" "$(disassembler)" {} + | PUBLIC=$2 awk '
		/^[^ ].*\{$/ {
			for (field = 1; field < NF && $field != "class" && $field != "interface"; field++);
			class = $(field + 1); sub(/<.*/, "", class)
			bare = class; sub(/.*\./, "", bare)
		}
		/ void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
			print (/ static .*String/ ? 0 : 1) (bare == ENVIRON["PUBLIC"] ? 0 : bare == "Main" ? 1 : 2), class
		}' | sort | sed -n '1s/.* //p'
} 2>/dev/null

# The limit counts the virtual machine, so the heap gets the rest. Little of it is for young objects,
# so that one array may fill most of it. With reserved pages, a stack overflow would take five times
# the stack's memory to report.
add_java_limits() {
	local heap=$((limit_megabytes - java_own_megabytes)) stack=$(((limit_megabytes + 1) / 2))
	heap=$((heap > 8 ? heap : 8))
	language_command+=("-Xmx${heap}m" "-Xmn$((heap / 16 + 2))m" "-Xss$((stack < 128 ? stack : 128))m")
	language_command+=(-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 "-Xms${heap}m" ${option_debug:+-ea})
	language_grace_ms=1500 language_grace_kib=$((192 * 1024))
}

# javac says the same of a mistyped name, so the file must exist.
lacks_file_java() {
	local name
	name=$(sed -n 's/^ *symbol: *[a-z]* //p' "$1" | head -n 1)
	[ -n "$name" ] && [[ -e $2/$name.java || -d $2/$name ]]
}
