# Reads the two limits of a task for CMS, the judge of many olympiads. The rest of that format is not read.
# Takes: package_root.
# shellcheck shell=bash

# is_cms_package ROOT FOLDER: other tools have a task.yaml too, with other keys.
is_cms_package() {
	[ "$1" = "$2" ] && is_readable "$1/task.yaml" && has_line "$1/task.yaml" -E "(time|memory)_limit[\"']? *:"
}

read_cms_package() {
	local file key kind value
	mark_as_flat
	add_package_setting package-title CMS
	list_yaml_keys "$package_root" task.yaml >"$work/cms-keys" || break_off "find or awk failed while it read the package"
	require_room
	while IFS=$'\t' read -r file key kind value; do
		case $key in
		.) [ "$kind" = map ] || misuse "$(describe_unreadable_key "$file" "$key" "$kind" "$value")" ;;
		time_limit) add_yaml_setting time-limit-seconds "$file" "$key" "$kind" "$value" ;;
		memory_limit) add_yaml_setting memory-limit-megabytes "$file" "$key" "$kind" "$value" ;;
		esac
	done <"$work/cms-keys"
}
