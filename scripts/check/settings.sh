# Settles a problem's settings. They come from the defaults, then its manifest or its package, and then
# the options, each overriding those before. No later part reads these sources.
#
# A source is a list with three words for each setting: its key, its value, and where it was given.
# Takes: manifest_settings, option_settings, package_*.
# Gives: problem_*.
# shellcheck shell=bash

# The problem has no name when it is a folder of tests, or only a generator and a reference.
problem_name='' problem_folder='' problem_order=''
problem_seconds='' problem_megabytes='' problem_source_bytes=''
# Which white space counts. `lines`: all but that at the end of a line or of the text. `exact`: all. `any`: none.
problem_spacing='' problem_ignores_case='' problem_absolute_tolerance='' problem_relative_tolerance=''
# The files that the program reads and writes. They are empty for standard input and output.
problem_input_file='' problem_output_file=''
# Whether the checker is a package's output validator, and its further arguments if it is.
problem_checker='' problem_has_validator='' problem_validator_flags=()
# The checker that a package brings, if the user has named none: its path, or `missing`.
problem_unused_checker=''
problem_verifier='' problem_explainer='' problem_generator='' problem_reference='' problem_blanks=''
# The number of different seeds, and what a report calls the reference and its answer.
problem_seeds='' problem_reference_title='' problem_answer_title=''
problem_edition='' problem_editions='' problem_oldest_rustc=''
# A line that says what was taken from a package.
problem_summary=''

# Where the two limits came from, for that line.
settings_seconds_origin='' settings_megabytes_origin=''

# load_problem NAME: the defaults and the manifest alone.
load_problem() {
	problem_name=$1 problem_folder=$root/crates/$1 problem_order=1000
	problem_seconds=2 problem_megabytes=256 settings_seconds_origin=default settings_megabytes_origin=default
	problem_input_file='' problem_output_file='' problem_checker='' problem_unused_checker='' problem_validator_flags=()
	problem_verifier='' problem_explainer='' problem_generator='' problem_blanks='' problem_editions='' problem_oldest_rustc=''
	problem_reference=$problem_folder/src/main.rs problem_reference_title="our submission" problem_answer_title="our answer"
	problem_seeds=$((1 << 32)) problem_edition=2018 problem_source_bytes=''
	compare_by_default
	[ -n "$1" ] || return 0
	problem_edition=2015 problem_source_bytes=50000
	read_manifest_settings "$1"
	apply_settings "$problem_folder" ${manifest_settings[@]+"${manifest_settings[@]}"}
}

# settle_problem NAME [INPUT_FILE]: all the sources. In a package, the flags may depend on the case.
settle_problem() {
	load_problem "$1"
	apply_settings "$package_root" ${package_settings[@]+"${package_settings[@]}"}
	[ "$package_format" != icpc ] || apply_validator_flags "${2:-$package_new_folder/}"
	if has_option checker; then compare_by_default && problem_unused_checker=''; fi
	apply_settings "$PWD" ${option_settings[@]+"${option_settings[@]}"}
	if [ -n "$problem_checker" ] && is_lenient; then misuse "give a checker, or else a tolerance or --ignore, not both"; fi
	[ -z "$problem_absolute_tolerance$problem_relative_tolerance" ] || [ "$problem_spacing" = exact ] || problem_spacing=any
	case $problem_checker/ in
	*/output_validator/* | */output_validators/*) problem_has_validator=yes ;;
	*) problem_has_validator='' ;;
	esac
	if has_option reference; then problem_reference_title="the reference" problem_answer_title="the reference's answer"; fi
	# Contestants often read a seed with stoi or parseInt, which fail past 31 bits.
	if has_option generator; then problem_seeds=$((1 << 31)); fi
}

compare_by_default() {
	problem_spacing=lines problem_ignores_case='' problem_absolute_tolerance='' problem_relative_tolerance=''
}

# Whether an answer may differ from the expected one by more than the white space at its lines' ends.
is_lenient() {
	[ "$problem_spacing" = any ] || [ -n "$problem_ignores_case$problem_absolute_tolerance$problem_relative_tolerance" ]
}

# apply_settings FOLDER [KEY VALUE WHERE]...: a relative path starts from the folder.
apply_settings() {
	local folder=$1 wanted
	shift
	while [ $# -gt 0 ]; do
		# An option gets the user past a value that a downloaded file has wrong.
		apply_setting "$folder" "$@" || { [[ $3 != --* ]] && has_option "$1"; } || misuse "$3 needs $wanted, not '$2'"
		shift 3
	done
}

# apply_setting FOLDER KEY VALUE WHERE: if the value is wrong, it fails and sets its caller's `wanted`.
# shellcheck disable=SC2034 # Only judges.sh reads the editions.
apply_setting() {
	local value=$3
	wanted="a whole number from 1 up"
	case $2 in
	time-limit-seconds)
		wanted="a number of seconds above zero, such as 2 or 0.5" settings_seconds_origin=$4
		is_seconds "$value" && [ "$(as_milliseconds "$value")" -gt 0 ] && problem_seconds=$value
		;;
	memory-limit-megabytes)
		wanted="a whole number of megabytes" settings_megabytes_origin=$4
		is_positive "$value" && [ ${#value} -le 9 ] && problem_megabytes=$((10#$value))
		;;
	default-megabytes) problem_megabytes=$value ;;
	source-limit-bytes) is_positive "$value" && problem_source_bytes=$((10#$value)) ;;
	source-limit-kibibytes) is_positive "$value" && problem_source_bytes=$((10#$value * 1024)) ;;
	tolerance | absolute-tolerance | relative-tolerance)
		wanted="a number, such as 0.001 or 1e-6"
		[ "$2" = relative-tolerance ] || problem_absolute_tolerance=$value
		[ "$2" = absolute-tolerance ] || problem_relative_tolerance=$value
		is_tolerance "$value"
		;;
	ignore) wanted="space, case, space,case or none" && apply_ignore "${value//[][\"\' ]/}" ;;
	files) wanted="two different names of files, such as sum.in,sum.out" && apply_files "$value" ;;
	checker | verifier | explainer | generator | reference)
		wanted="a path"
		[[ $value == /* ]] || value=$1/$value
		[ -n "$3" ] && printf -v "problem_$2" %s "$value"
		;;
	own-checker) problem_unused_checker=$value ;;
	blanks) wanted="some characters" && [ -n "$value" ] && problem_blanks=$value ;;
	order) wanted="a whole number" && is_number "$value" && problem_order=$value ;;
	editions) wanted="a list of editions" && [[ $value == \[*20[0-9][0-9]*\] ]] && problem_editions=${value//[!0-9]/ } ;;
	rust-version) wanted="a version, such as 1.31" && [[ $value == 1.[0-9]* ]] && problem_oldest_rustc=$value ;;
	package.rust-version) problem_oldest_rustc=${problem_oldest_rustc:-$value} ;;
	package.edition) problem_edition=$value ;;
	esac
}

apply_ignore() {
	case $1 in
	none) problem_spacing=lines problem_ignores_case='' ;;
	space) problem_spacing=any problem_ignores_case='' ;;
	case) problem_spacing=lines problem_ignores_case=yes ;;
	space,case | case,space) problem_spacing=any problem_ignores_case=yes ;;
	*) return 1 ;;
	esac
}

# apply_files INPUT,OUTPUT: a dash stands for standard input or output.
apply_files() {
	local input=${1%%,*} output=${1#*,}
	output=${output# }
	case ,$input,$output, in *,*,*,*,* | */* | *,,* | *,.,* | *,..,*) return 1 ;; esac
	[[ $1 == *,* && ($input != "$output" || $input == -) ]] || return
	problem_input_file=${input#-} problem_output_file=${output#-}
}

# apply_validator_flags PATH: without a validator of its own, an ICPC package's flags say how to compare.
apply_validator_flags() {
	local words=() key where="the package's validator flag"
	find_icpc_flags "$1"
	set -- ${words[@]+"${words[@]}"}
	problem_validator_flags=("$@")
	[ -z "$problem_unused_checker" ] && ! has_option checker || return 0
	problem_spacing=any problem_ignores_case=yes
	while [ $# -gt 0 ]; do
		case $1 in
		case_sensitive) problem_ignores_case='' ;;
		space_change_sensitive) problem_spacing=exact ;;
		float_tolerance | float_absolute_tolerance | float_relative_tolerance)
			key=${1#float_}
			apply_settings '' "${key/_/-}" "${2:-}" "$where $1"
			shift
			;;
		*) note "$where $1 is not followed, so a verdict may differ from the judge's" ;;
		esac
		shift
	done
}

# Sets `problem_summary`, if the problem that was settled last is a package's.
summarize_package() {
	local line ignored=''
	[ -n "$package_format" ] || return 0
	line="$package_title package $(as_typed "$package_root"): $problem_seconds s$(origin_of "$settings_seconds_origin")"
	line="$line, $problem_megabytes MB$(origin_of "$settings_megabytes_origin")"
	[ -z "$problem_source_bytes" ] || line="$line, a source of up to $((problem_source_bytes / 1024)) KiB"
	[ -z "$problem_input_file$problem_output_file" ] || line="$line, files ${problem_input_file:--},${problem_output_file:--}"
	[ "$problem_spacing" != any ] || ignored=space
	[ "$problem_spacing" != exact ] || line="$line, exact spacing"
	[ -z "$problem_ignores_case" ] || ignored="${ignored:+$ignored and }case"
	[ -z "$ignored" ] || line="$line, ignoring $ignored"
	if [ "$problem_absolute_tolerance" = "$problem_relative_tolerance" ]; then
		line="$line${problem_absolute_tolerance:+, tolerance $problem_absolute_tolerance}"
	else
		line="$line${problem_absolute_tolerance:+, absolute tolerance $problem_absolute_tolerance}"
		line="$line${problem_relative_tolerance:+, relative tolerance $problem_relative_tolerance}"
	fi
	[ -z "$problem_checker" ] || line="$line, checker $(as_typed "$problem_checker")"
	problem_summary="$line${problem_unused_checker:+, its own checker is not run}"
}

origin_of() {
	case $1 in
	default) echo " (by default)" ;;
	--*) echo " (by $1)" ;;
	esac
}
