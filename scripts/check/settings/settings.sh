# Settles a problem's settings. They come from the defaults, then its manifest or its package, and then
# the options, each overriding those before. No later part reads these sources.
#
# A source is a list with three words for each setting: its key, its value, and where it was given.
# Takes: manifest_settings, option_settings, package_*, rule_wanted.
# Gives: problem_*.
# shellcheck shell=bash

# How a case is judged, which is the name of a file in methods/. The second says how an output is compared with the
# answer. They differ only in an interactive problem, whose interactor may leave a result to compare.
problem_method='' problem_comparison=''
# The problem has no name when it is a folder of tests, or only a generator and a reference.
problem_name='' problem_folder='' problem_order=''
# The input of the case for which the settings were settled. It is empty for a new case.
problem_case=''
# For a package, the name of its format and its top folder.
problem_package_title='' problem_package_root=''
# The limits, of which the last two are empty if there is none.
problem_seconds='' problem_megabytes='' problem_source_bytes='' problem_output_megabytes=''
# Where the first two were given: an option, a place in a file, or `default`.
problem_seconds_origin='' problem_megabytes_origin=''
# Whether Node.js is left its own small stack, as on the judges of ICPC packages.
problem_keeps_node_stack=''
# The time that a package promises to a compiler and to its checker, or 0.
problem_compile_seconds=0 problem_checker_seconds=0
# Which white space counts. `lines`: all but that at the end of a line or of the text. `exact`: all. `any`: none.
# `whole_lines`: all but that at the end of the text. `line_breaks`: only those.
problem_spacing='' problem_ignores_case='' problem_absolute_tolerance='' problem_relative_tolerance=''
# Whether a package says how to compare, and the checker of testlib whose comparison that is, such as `ncmp`.
problem_states_comparison='' problem_stock_checker=''
# The files that the program reads and writes. They are empty for standard input and output.
problem_input_file='' problem_output_file=''
# The checker, and whether it gets the output and the answer trimmed, as one that a manifest names does.
problem_checker='' problem_trims_for_checker=''
# The further arguments of a package's validator, and `max` or `min` for its scores.
problem_validator_flags=() problem_objective=''
# The most that the case can score, if its package states that, or else why the statement cannot be read.
problem_full_score='' problem_score_obstacle=''
# Whether a package wants a checker of its own that is not run, and the path of that one if the package holds it.
problem_lacks_checker='' problem_own_checker=''
problem_interactor=''
# Whether a package is interactive, and the path of its interactor if it holds one.
problem_wants_interactor='' problem_own_interactor=''
# Why the case cannot be judged as its package wants, and why it could not be by a validator.
problem_obstacle='' problem_validator_obstacle=''
problem_verifier='' problem_explainer='' problem_generator='' problem_reference='' problem_blanks=''
# Whether the generator is the user's choice, and not the problem's.
problem_has_other_generator=''
# The number of different seeds, and what a report calls the reference and its answer.
problem_seeds='' problem_reference_title='' problem_answer_title=''
# The edition of a crate, and the editions and the oldest compiler in which judges.sh builds it.
problem_edition='' problem_editions='' problem_oldest_rustc=''

# load_problem NAME: the defaults and the manifest alone.
load_problem() {
	problem_name=$1 problem_folder=$root/crates/$1
	set_defaults
	if [ -n "$problem_name" ]; then
		problem_edition=2015 problem_source_bytes=50000
		read_manifest_settings "$problem_name"
		apply_settings "$problem_folder" ${manifest_settings[@]+"${manifest_settings[@]}"}
	fi
}

set_defaults() {
	problem_order=1000 problem_package_title='' problem_package_root=''
	problem_seconds=2 problem_megabytes=256 problem_source_bytes='' problem_output_megabytes=''
	problem_seconds_origin=default problem_megabytes_origin=default
	problem_compile_seconds=0 problem_checker_seconds=0 problem_keeps_node_stack=''
	compare_by_default
	problem_states_comparison=''
	problem_input_file='' problem_output_file=''
	problem_checker='' problem_trims_for_checker=yes
	problem_validator_flags=() problem_objective=max problem_full_score='' problem_score_obstacle=''
	problem_lacks_checker='' problem_own_checker='' problem_obstacle='' problem_validator_obstacle=''
	problem_interactor='' problem_wants_interactor='' problem_own_interactor=''
	problem_verifier='' problem_explainer='' problem_generator='' problem_blanks='' problem_has_other_generator=''
	problem_reference=$problem_folder/src/main.rs problem_seeds=$((1 << 32))
	problem_reference_title="our submission" problem_answer_title="our answer"
	problem_edition='' problem_editions='' problem_oldest_rustc=''
}

compare_by_default() {
	problem_spacing=lines problem_ignores_case='' problem_stock_checker=''
	problem_absolute_tolerance='' problem_relative_tolerance=''
}

# settle_problem NAME [INPUT_FILE]: all the sources. In a package, some settings depend on the case. With no
# input, they are those of a new case.
settle_problem() {
	load_problem "$1"
	problem_case=${2:-}
	if is_package; then
		problem_package_root=$package_root
		find_case_settings "${2:-$package_new_folder/}"
		apply_settings "$package_root" "${package_settings[@]}" ${package_case_settings[@]+"${package_case_settings[@]}"}
	fi
	make_way_for_options
	apply_settings "$PWD" ${option_settings[@]+"${option_settings[@]}"}

	if [ -n "$problem_checker" ] && is_lenient; then
		misuse "give a checker, or else a tolerance or --ignore, not both"
	fi
	if has_tolerance && [ "$problem_spacing" != exact ]; then
		problem_spacing=any
	fi
	if [ "$problem_objective" = min ]; then
		problem_full_score='' problem_score_obstacle=''
	fi
	settle_method
}

settle_method() {
	if is_validator_path "$problem_checker"; then
		problem_comparison=validator
	elif [ -n "$problem_checker" ]; then
		problem_comparison=checker
	elif is_lenient || [ -n "$problem_stock_checker" ]; then
		problem_comparison=tokens
	else
		problem_comparison=lines
	fi
	if ! is_interactive; then
		problem_method=$problem_comparison
	elif is_validator_path "$problem_interactor"; then
		problem_method=icpc_interactor
	else
		problem_method=testlib_interactor
	fi
	if is_interactive; then
		settle_interactor
	fi
}

settle_interactor() {
	# Our submission is interactive too, so it cannot be the reference.
	if ! has_option reference; then
		problem_reference=''
	fi
	if uses_named_files; then
		misuse "an interactor talks to the program on standard input and output, so there can be no named files"
	fi
	if [[ $problem_method == icpc_interactor && $problem_comparison != lines ]]; then
		misuse "an interactor in a folder output_validator gives the verdict alone: leave out the checker, --ignore and --tolerance"
	fi
	problem_trims_for_checker=''
}

# settle_case INPUT_FILE: for a case of the problem that was settled last.
settle_case() {
	if is_package; then
		settle_problem '' "$1"
	fi
}

# Some options change more than the setting of their own name.
make_way_for_options() {
	if has_option checker; then
		compare_by_default
		problem_lacks_checker='' problem_trims_for_checker=''
	fi
	if has_option ignore || has_option tolerance; then
		problem_stock_checker=''
	fi
	if has_option ignore; then
		apply_ignore none
	fi
	if is_package && has_option ignore none; then
		compare_by_default
	fi
	if has_option reference; then
		problem_reference_title="the reference" problem_answer_title="the reference's answer"
	fi
	if has_option generator; then
		problem_has_other_generator=yes
		# Contestants often read a seed with stoi or parseInt, which fail past 31 bits.
		problem_seeds=$((1 << 31))
	fi
}

has_tolerance() {
	[[ -n $problem_absolute_tolerance || -n $problem_relative_tolerance ]]
}

# Whether an answer may differ from the expected one by more than the white space at its lines' ends.
is_lenient() {
	[[ $problem_spacing == any || -n $problem_ignores_case ]] || has_tolerance
}

minds_ends_of_lines() {
	[[ $problem_spacing == exact || $problem_spacing == whole_lines ]]
}

is_interactive() {
	[ -n "$problem_interactor" ]
}

# Whether a program decides the verdicts, so that even a case with an empty answer tests something.
has_judging_helper() {
	[[ -n $problem_checker || -n $problem_interactor ]]
}

# Whether the checker or the interactor is called as the validator of an ICPC package is.
follows_icpc() {
	[[ $problem_comparison == validator || $problem_method == icpc_interactor ]]
}

uses_named_files() {
	[[ -n $problem_input_file || -n $problem_output_file ]]
}

# apply_settings FOLDER [KEY VALUE WHERE]...: a relative path starts from the folder.
apply_settings() {
	local folder=$1
	shift
	while [ $# -gt 0 ]; do
		if is_valid_setting "$1" "$2"; then
			apply_setting "$folder" "$1" "$2" "$3"
		elif ! is_replaced_by_option "$1" "$3"; then
			misuse "$3 needs $rule_wanted, not '$2'"
		fi
		shift 3
	done
}

# is_replaced_by_option KEY WHERE: an option gets the user past a value that a downloaded file has wrong.
is_replaced_by_option() {
	[[ $2 != --* ]] && has_option "$1"
}

# apply_setting FOLDER KEY VALUE WHERE
# shellcheck disable=SC2034 # Only judges.sh reads the editions.
apply_setting() {
	local folder=$1 key=$2 value=$3 where=$4
	case $key in
	package-title) problem_package_title=$value ;;
	time-limit-seconds) problem_seconds=$value problem_seconds_origin=$where ;;
	memory-limit-megabytes) problem_megabytes=$((10#$value)) problem_megabytes_origin=$where ;;
	default-megabytes) problem_megabytes=$value ;;
	keeps-node-stack) problem_keeps_node_stack=yes ;;
	output-limit-megabytes) problem_output_megabytes=$((10#$value)) ;;
	source-limit-bytes) problem_source_bytes=$((10#$value)) ;;
	source-limit-kibibytes) problem_source_bytes=$((10#$value * 1024)) ;;
	compile-seconds | checker-seconds) apply_whole_seconds "problem_${key/-/_}" "$value" ;;
	tolerance) problem_absolute_tolerance=$value problem_relative_tolerance=$value ;;
	absolute-tolerance) problem_absolute_tolerance=$value ;;
	relative-tolerance) problem_relative_tolerance=$value ;;
	ignore) apply_ignore "$value" ;;
	case-sensitive) problem_ignores_case='' ;;
	spacing) problem_spacing=$value ;;
	states-comparison) problem_states_comparison=yes ;;
	stock-checker) problem_stock_checker=$value ;;
	files) apply_files "$value" ;;
	checker | interactor | verifier | explainer | generator | reference) apply_path "$key" "$folder" "$value" ;;
	own-checker) problem_lacks_checker=yes problem_own_checker=$value ;;
	own-interactor) problem_wants_interactor=yes problem_own_interactor=$value ;;
	validator-flag) problem_validator_flags+=("$value") ;;
	objective) problem_objective=$value ;;
	full-score) problem_full_score=$value ;;
	score-obstacle) problem_score_obstacle=$value ;;
	obstacle) problem_obstacle=${problem_obstacle:-$value} ;;
	validator-obstacle) problem_validator_obstacle=$value ;;
	blanks) problem_blanks=$value ;;
	order) problem_order=$value ;;
	editions) problem_editions=${value//[!0-9]/ } ;;
	rust-version) problem_oldest_rustc=$value ;;
	package.rust-version) problem_oldest_rustc=${problem_oldest_rustc:-$value} ;;
	package.edition) problem_edition=$value ;;
	esac
}

# apply_whole_seconds VARIABLE SECONDS: a fraction is rounded up.
apply_whole_seconds() {
	local seconds=$((10#${2%.*}))
	if [[ $2 == *.*[1-9]* ]]; then
		seconds=$((seconds + 1))
	fi
	printf -v "$1" %s "$seconds"
}

# apply_ignore WHAT: it adds to what is ignored already, unless it is `none`.
apply_ignore() {
	if [[ $1 == *none* ]]; then
		problem_spacing=lines problem_ignores_case=''
	fi
	if [[ $1 == *space* ]]; then
		problem_spacing=any
	fi
	if [[ $1 == *case* ]]; then
		problem_ignores_case=yes
	fi
}

# apply_files INPUT,OUTPUT: a dash stands for standard input or output.
apply_files() {
	local input=${1%%,*} output=${1#*,}
	output=${output# }
	problem_input_file=${input#-} problem_output_file=${output#-}
}

# apply_path HELPER FOLDER PATH
apply_path() {
	local path=$3
	if [[ $path != /* ]]; then
		path=$2/$path
	fi
	printf -v "problem_$1" %s "$path"
}
