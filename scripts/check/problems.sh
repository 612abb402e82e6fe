# Problems: the folders of crates/ that have a src/main.rs, and what their manifests declare.
# Gives: problems, and problem_* for the one that was loaded last.
# shellcheck shell=bash

problems=()

# Sets `problems`, by their declared order and then by name.
find_problems() {
	local source name ranked=''
	for source in "$root"/crates/*/src/main.rs; do
		[ -e "$source" ] || [ -L "$source" ] || continue
		name=${source%/src/main.rs}
		name=${name##*/}
		case $name in *[.[:space:]]*) misuse "crates/$name: a problem's name has no dot or space" ;; esac
		load_problem "$name"
		ranked="$ranked$problem_order $name"$'\n'
	done
	[ -n "$ranked" ] || misuse "no folder of crates/ has a src/main.rs"
	while read -r _ name; do problems+=("$name"); done <<<"$(printf '%s' "$ranked" | sort -n)"
}

is_problem() {
	local known
	for known in "${problems[@]}"; do [ "$known" != "$1" ] || return 0; done
	return 1
}

# default_problem NAME
default_problem() {
	problem_name=$1 problem_folder=$root/crates/$1 problem_order=1000
	problem_seconds=2 problem_megabytes=256 problem_source_bytes=50000 problem_tolerance=''
	problem_checker='' problem_generator='' problem_explainer='' problem_verifier='' problem_blanks=''
	problem_edition=2015 problem_editions='' problem_oldest_rustc=''
}

# Sets the defaults, or what the manifest says.
load_problem() {
	default_problem "$1"
	[ ! -e "$problem_folder/Cargo.toml" ] || read_manifest "$problem_folder/Cargo.toml" take_setting
	[ "$(as_milliseconds "$problem_seconds")" -gt 0 ] || misuse "crates/$1/Cargo.toml: the time limit is zero"
}

# A setting that is not understood is refused: a limit would silently keep its default.
# shellcheck disable=SC2034 # Only judges.sh reads the editions.
take_setting() {
	local key=${1#package.metadata.judge.} value=$2 where="crates/$problem_name/Cargo.toml"
	case $1 in
	package.edition | package.edition.workspace | package.rust-version | package.rust-version.workspace)
		key=${1#package.}
		key=${key%.workspace}
		case $value in *true*) value=$(workspace_setting "$key") ;; esac
		[[ $value == [0-9]* ]] || misuse "$where: cannot find its $key: give it on one line, here or in the workspace"
		if [ "$key" = edition ]; then problem_edition=$value; else problem_oldest_rustc=${problem_oldest_rustc:-$value}; fi
		;;
	package.metadata.judge.*)
		[ "$value" != $'\n' ] || misuse "$where: write the value of $key on one line"
		case $key in
		time-limit-seconds) is_seconds "$value" && problem_seconds=$value ;;
		memory-limit-megabytes) is_positive "$value" && problem_megabytes=$((10#$value)) ;;
		source-limit-bytes) is_positive "$value" && problem_source_bytes=$((10#$value)) ;;
		order) is_number "$value" && problem_order=$value ;;
		checker) problem_checker=$problem_folder/$value && [ -n "$value" ] ;;
		generator) problem_generator=$problem_folder/$value && [ -n "$value" ] ;;
		explainer) problem_explainer=$problem_folder/$value && [ -n "$value" ] ;;
		verifier) problem_verifier=$problem_folder/$value && [ -n "$value" ] ;;
		tolerance) is_tolerance "$value" && problem_tolerance=$value ;;
		rust-version) [[ $value == 1.[0-9]* ]] && problem_oldest_rustc=$value ;;
		editions) problem_editions=${value//[!0-9]/ } && [[ $value == \[*20[0-9][0-9]*\] ]] ;;
		blanks) problem_blanks=$value && [ -n "$value" ] ;;
		*) misuse "$where: unknown judge setting '$key' (see scripts/README.md)" ;;
		esac || misuse "$where: '$value' is no value for $key"
		;;
	package.metadata | package.metadata.judge)
		case $1$value in *judge*) misuse "$where: write [package.metadata.judge] with a key on each line" ;; esac
		;;
	esac
}
