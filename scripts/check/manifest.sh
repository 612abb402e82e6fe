# Reads a problem's settings from its Cargo.toml. It knows only as much of TOML as that takes.
# Gives: manifest_settings, in the form that settings.sh takes.
# shellcheck shell=bash

manifest_settings=() manifest_path=''

# read_manifest_settings PROBLEM
read_manifest_settings() {
	manifest_settings=() manifest_path=crates/$1/Cargo.toml
	[ ! -e "$root/$manifest_path" ] || read_manifest "$root/$manifest_path" take_manifest_key
}

# A key that is not understood is refused, because a limit would silently keep its default.
take_manifest_key() {
	local key=${1#package.metadata.judge.} value=$2
	case $1 in
	package.edition | package.edition.workspace | package.rust-version | package.rust-version.workspace)
		key=${1%.workspace}
		case $value in *true*) value=$(workspace_setting "$key") ;; esac
		[[ $value == [0-9]* ]] || misuse "$manifest_path: cannot find its ${key#*.}: give it on one line, here or in the workspace"
		;;
	package.metadata.judge.*)
		[ "$value" != $'\n' ] || misuse "$manifest_path: write the value of $key on one line"
		case $key in
		time-limit-seconds | memory-limit-megabytes | source-limit-bytes | tolerance | ignore | files) ;;
		checker | verifier | explainer | generator | blanks | order | editions | rust-version) ;;
		*) misuse "$manifest_path: unknown judge setting '$key' (see scripts/README.md)" ;;
		esac
		;;
	package.metadata | package.metadata.judge)
		case $1$value in *judge*) misuse "$manifest_path: write [package.metadata.judge] with a key on each line" ;; esac
		return
		;;
	*) return ;;
	esac
	# A stored problem may borrow the 4x4's checker by the path that format 1 gives it.
	[ "$value" != ../../scripts/checker-4x4.sh ] || value=../z-sudoku3/judge/checker.sh
	manifest_settings+=("$key" "$value" "$manifest_path: $key")
}

# read_manifest FILE FUNCTION: calls FUNCTION TABLE.KEY VALUE for each `key = value`. A string that
# goes on past its line is given as one line end, which is no value for any setting.
read_manifest() {
	local line table='' key value awaited=''
	is_readable "$1" || misuse "cannot read ${1#"$root/"}"
	while read -r line || [ -n "$line" ]; do
		line=${line#$'\357\273\277'}
		if [ -n "$awaited" ]; then
			case $line in *"$awaited"*) awaited='' ;; esac
			continue
		fi
		case $line in
		'#'* | '['*'],'*) ;;
		'['*) table=${line%%]*} table=${table//[[\"\'[:space:]]/}. ;;
		*=*)
			key=${line%%=*} value=${line#*=}
			value=${value#"${value%%[![:space:]]*}"}
			case $value in
			\"\"\"* | \'\'\'*)
				awaited=${value:0:3} value=${value:3}
				case $value in *"$awaited"*) value=${value%%"$awaited"*} awaited='' ;; *) value=$'\n' ;; esac
				;;
			\"*) value=${value#\"} value=${value%%\"*} ;;
			\'*) value=${value#\'} value=${value%%\'*} ;;
			*) value=${value%%#*} value=${value//[_[:space:]]/} ;;
			esac
			"$2" "$table${key//[\"\'[:space:]]/}" "$value"
			;;
		esac
	done <"$1"
}

# workspace_setting package.KEY: prints what the root manifest gives its crates.
workspace_setting() {
	local wanted=workspace.$1
	[ ! -e "$root/Cargo.toml" ] || read_manifest "$root/Cargo.toml" print_if_wanted
}

print_if_wanted() {
	[ "$1" != "$wanted" ] || printf '%s' "$2"
}
