# Builds Java, and finds the class to run.
# Takes: compile_messages, language_companions, language_tool, limit_megabytes, option_debug, option_verbose,
#        problem_name, text_mark, JAVA.
# shellcheck shell=bash

add_language java Java .java JAVAC=javac JAVA
add_sign out_of_memory 'java.lang.OutOfMemoryError'
add_sign stack_overflow 'java.lang.StackOverflowError'
add_sign exception '^Exception in thread '

# What the virtual machine takes for itself.
java_own_megabytes=44
# In any other locale, Java cannot name a file in a script other than ASCII.
java_environment=(env LC_ALL=C.UTF-8)
# For the build in hand, the class that its file is named after, and the flags of its virtual machine.
java_file_class='' java_flags=()

# macOS has stubs of these names, which only offer to install Java.
probe_java() {
	local tool
	for tool in "$language_tool" "${JAVA:-java}" "$(disassembler)"; do
		if ! "$tool" -version >/dev/null 2>&1 </dev/null; then
			echo "a working '$tool': Java needs a JDK"
			return
		fi
	done
}

disassembler() {
	command -v "${language_tool%javac}javap" || echo javap
}

# build_java SOURCE FOLDER ROLE
build_java() {
	local main
	compile_under_right_name "$@" || return
	main=$(class_with_main "$2" "$java_file_class")
	if [ -z "$main" ]; then
		add_compiler_message "no class has a method main"
		return 1
	fi
	# Most judges take any class, but the statements of our problems ask for Main.
	if [ -n "$problem_name" ]; then
		find_java_caveat "$main" "$java_file_class"
	fi
	java_flags=(-XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true)
	if [ "$3" = helper ]; then
		java_flags+=(-Xss128m)
	else
		add_java_limits
	fi
	set_command "${java_environment[@]}" "$(from_any_folder "${JAVA:-java}")" "${java_flags[@]}" -cp "$2" "$main"
}

# compile_under_right_name SOURCE FOLDER ROLE: a public class must be in a file of its own name, and javac says which.
compile_under_right_name() {
	local sources=$2/source encoding=UTF-8 public_class
	java_file_class=Main
	must mkdir -p "$sources"
	rewrite "$1" "$sources/Main.java" sed "1s/^$text_mark//"
	until compile_java "$sources/$java_file_class.java" "$2" "$3" "$encoding"; do
		public_class=$(misplaced_class)
		if [ "$encoding" = UTF-8 ] && grep -q 'unmappable character' "$compile_messages"; then
			# Every byte is a character in this one, which will do for comments in any other.
			encoding=ISO-8859-1
		elif [[ $java_file_class == Main && -n $public_class && $public_class != Main ]]; then
			mv "$sources/Main.java" "$sources/$public_class.java" || return
			java_file_class=$public_class
		else
			return 1
		fi
	done
}

misplaced_class() {
	sed -n 's/.*is public, should be declared in a file named \(.*\)\.java$/\1/p' "$compile_messages" | head -n 1
}

# compile_java SOURCE FOLDER ROLE ENCODING: it sees no class but those of the source and its companions.
compile_java() {
	local flags=(-J-Duser.language=en -J-XX:-UsePerfData -encoding "$4" -proc:none -cp "$2" -d "$2")
	if [[ -n $option_verbose && $3 != helper ]]; then
		flags+=(-Xlint)
	fi
	set_compiled_file "$1"
	compile "${java_environment[@]}" "$language_tool" "${flags[@]}" "$1" ${language_companions[@]+"${language_companions[@]}"}
}

# find_java_caveat CLASS_WITH_MAIN PUBLIC_CLASS
find_java_caveat() {
	if [[ $1 == *.* ]]; then
		set_caveat "judges refuse a package line, and want the class Main"
	elif [ "$1" != Main ]; then
		set_caveat "judges refuse the class $1: they want Main"
	elif [ "$2" != Main ]; then
		set_caveat "judges refuse the public class $2: they want Main"
	fi
}

# class_with_main FOLDER PUBLIC_CLASS: prints the best of the classes that have that method. The classic kind,
# static and with arguments, comes first. Among equals the public class wins, then Main, and then the first by name.
class_with_main() {
	find "$1" -name '*.class' -exec "${java_environment[@]}" "$(disassembler)" {} + | PUBLIC=$2 awk '
		/^[^ ].*\{$/ {
			field = 1
			while (field < NF && $field != "class" && $field != "interface") field++
			class = $(field + 1); sub(/<.*/, "", class)
			bare = class; sub(/.*\./, "", bare)
		}
		/ void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
			method_rank = / static .*String/ ? 0 : 1
			class_rank = bare == ENVIRON["PUBLIC"] ? 0 : bare == "Main" ? 1 : 2
			print method_rank, class_rank, class
		}' | sort | sed -n '1s/.* //p'
} 2>/dev/null

# The limit counts the virtual machine, so the heap gets the rest. Little of it is for young objects,
# so that one array may fill most of it. With reserved pages, a stack overflow would take five times
# the stack's memory to report.
add_java_limits() {
	local heap=$((limit_megabytes - java_own_megabytes)) stack=$(((limit_megabytes + 1) / 2))
	heap=$((heap > 8 ? heap : 8))
	stack=$((stack < 128 ? stack : 128))
	java_flags+=("-Xmx${heap}m" "-Xmn$((heap / 16 + 2))m" "-Xss${stack}m")
	java_flags+=(-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 "-Xms${heap}m" ${option_debug:+-ea})
	set_grace 1500 $((192 * 1024))
}

# lacks_file_java MESSAGES FOLDER: javac says the same of a mistyped name, so the file must exist.
lacks_file_java() {
	local name
	name=$(sed -n 's/^ *symbol: *[a-z]* //p' "$1" | head -n 1)
	[ -n "$name" ] || return
	[[ -e $2/$name.java || -d $2/$name ]]
}

flush_java() {
	echo "call System.out.flush(), or flush() on your writer, after each line"
}
