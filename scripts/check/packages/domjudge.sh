# Reads the two files that DOMjudge adds to an ICPC package: domjudge-problem.ini and .timelimit.
# Takes: package_root, text_bytes, text_mark, text_words.
# Gives: domjudge_*, each empty unless the ini has that key.
# shellcheck shell=bash

domjudge_timelimit='' domjudge_special_run='' domjudge_special_compare=''

read_domjudge_ini() {
	local file=$package_root/domjudge-problem.ini key value
	[ -f "$file" ] || return 0
	if ! is_text "$file"; then
		misuse "cannot read $(as_typed "$file"): save it as UTF-8"
	fi
	rewrite "$file" "$work/ini" as_unix_text
	while IFS='=' read -r key value; do
		value=${value%%;*}
		value=${value//[\"\']/}
		split_words "$value"
		value=${text_words[*]:-}
		case ${key//[[:space:]]/} in
		timelimit) domjudge_timelimit=$value ;;
		special_run) domjudge_special_run=$value ;;
		special_compare) domjudge_special_compare=$value ;;
		esac
	done <"$work/ini"
}

# DOMjudge's ordinary ways to run and to compare are named `run` and `compare`.
has_special_run() {
	[[ -n $domjudge_special_run && $domjudge_special_run != run ]]
}

has_special_compare() {
	[[ -n $domjudge_special_compare && $domjudge_special_compare != compare ]]
}

# For a package whose problem.yaml gives no time limit.
add_domjudge_time_limit() {
	local seconds
	if [ -n "$domjudge_timelimit" ]; then
		add_package_setting time-limit-seconds "$domjudge_timelimit" domjudge-problem.ini timelimit
	elif [ -e "$package_root/.timelimit" ]; then
		read_text "$package_root/.timelimit"
		split_words "${text_bytes//$'\r'/ }"
		seconds=${text_words[*]:-}
		add_package_setting time-limit-seconds "${seconds#"$text_mark"}" .timelimit "the time limit"
	fi
}
