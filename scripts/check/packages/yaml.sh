# Lists the keys of a package's YAML files. yaml.awk reads them, and describes their kinds.
# Takes: text_mark, text_words.
# Gives: yaml_words, from the last `split_yaml_value`.
# shellcheck shell=bash

yaml_words=() yaml_item_end=$'\037'

# list_yaml_keys ROOT PLACE...: prints a line for each key of the YAML files at or below those places that exist.
list_yaml_keys() (
	local place
	cd "$1" || return
	for place in "${@:2}"; do
		[ -e "$place" ] || continue
		find -L "$place" -name '.?*' -prune -o -name '*.yaml' -type f \
			-exec awk -v mark="$text_mark" -f "$parts/packages/yaml.awk" {} + || return
	done
)

# split_yaml_value KIND VALUE: sets `yaml_words` to the items of a list, or to the words of a text. It fails
# for any other kind.
split_yaml_value() {
	local rest=$2
	yaml_words=()
	if [ "$1" = list ]; then
		while [[ $rest == *"$yaml_item_end"* ]]; do
			yaml_words+=("${rest%%"$yaml_item_end"*}")
			rest=${rest#*"$yaml_item_end"}
		done
	elif [ "$1" = text ]; then
		split_words "$2"
		yaml_words=(${text_words[@]+"${text_words[@]}"})
	else
		return 1
	fi
}

# is_yaml_empty KIND VALUE
is_yaml_empty() {
	[[ $1 == text || $1 == list ]] || return
	[ -z "$2" ]
}

# Prints why a key is refused. It takes the fields of the key's line.
describe_unreadable_key() {
	local file=$1 key=$2 value=$4
	if [ "$key" = . ]; then
		key="this file"
	fi
	printf '%s\n' "$(package_file "$file"): cannot read $key${value:+ at \"$value\"}: write it as plain YAML, in UTF-8"
}

# add_yaml_setting SETTING FILE KEY KIND VALUE: fails if the key is empty. settings.sh refuses a wrong value, unless an
# option replaces it.
add_yaml_setting() {
	local value=$5 whole_with_point='^[0-9]+[.]0*$'
	if is_yaml_empty "$4" "$5"; then
		return 1
	elif [[ $4 == map || $4 == list ]]; then
		value="a $4"
	elif [ "$4" = unreadable ]; then
		value="$5 ..."
	elif [[ $value =~ $whole_with_point ]]; then
		value=${value%.*}
	fi
	add_package_setting "$1" "$value" "$2" "$3"
}
