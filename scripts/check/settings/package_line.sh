# Words the first line of a report on a package, which says what was taken from it.
# Takes: problem_*.
# shellcheck shell=bash

# For the problem that was settled last.
report_package() {
	local line
	is_package || return 0
	line="$problem_package_title package $(as_typed "$problem_package_root"): "
	say "$line$(describe_limits)$(describe_comparison)$(describe_checker)"
}

describe_limits() {
	printf '%s s%s' "$problem_seconds" "$(describe_origin "$problem_seconds_origin")"
	printf ', %s MB%s' "$problem_megabytes" "$(describe_origin "$problem_megabytes_origin")"
	if [ -n "$problem_source_bytes" ]; then
		printf ', a source of up to %s KiB' $((problem_source_bytes / 1024))
	fi
	if [ -n "$problem_output_megabytes" ]; then
		printf ', an output of up to %s MB' "$problem_output_megabytes"
	fi
	if uses_named_files; then
		printf ', files %s,%s' "${problem_input_file:--}" "${problem_output_file:--}"
	fi
}

describe_origin() {
	case $1 in
	default) echo " (by default)" ;;
	--*) echo " (by $1)" ;;
	esac
}

describe_comparison() {
	case $problem_spacing in
	exact) printf ', exact spacing' ;;
	whole_lines) printf ', exact lines' ;;
	line_breaks) printf ', ignoring space within a line' ;;
	esac
	if [[ $problem_spacing == any && -n $problem_ignores_case ]]; then
		printf ', ignoring space and case'
	elif [ "$problem_spacing" = any ]; then
		printf ', ignoring space'
	elif [ -n "$problem_ignores_case" ]; then
		printf ', ignoring case'
	fi
	if [ "$problem_absolute_tolerance" = "$problem_relative_tolerance" ]; then
		printf %s "${problem_absolute_tolerance:+, tolerance $problem_absolute_tolerance}"
	else
		printf %s "${problem_absolute_tolerance:+, absolute tolerance $problem_absolute_tolerance}"
		printf %s "${problem_relative_tolerance:+, relative tolerance $problem_relative_tolerance}"
	fi
}

describe_checker() {
	if is_interactive; then
		printf ', interactor %s' "$(as_typed "$problem_interactor")"
	fi
	if [ -n "$problem_stock_checker" ]; then
		printf ", as testlib's %s does" "$problem_stock_checker"
	elif [ -n "$problem_checker" ]; then
		printf ', checker %s' "$(as_typed "$problem_checker")"
	elif [[ -n $problem_lacks_checker && $problem_method != icpc_interactor ]]; then
		printf ', its own checker is not run'
	fi
}
