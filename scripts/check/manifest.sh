# As much of TOML as a Cargo.toml needs. It keeps no state.
# shellcheck shell=bash

# read_manifest FILE FUNCTION: calls FUNCTION TABLE.KEY VALUE for each `key = value`. A string that
# goes on past its line is given as one line end, which is no value for any setting.
read_manifest() {
	local line table='' key value awaited=''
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

# workspace_setting KEY: prints what the root manifest gives its crates.
workspace_setting() {
	local wanted=workspace.package.$1
	[ ! -e "$root/Cargo.toml" ] || read_manifest "$root/Cargo.toml" print_if_wanted
}

print_if_wanted() {
	[ "$1" != "$wanted" ] || printf '%s' "$2"
}
