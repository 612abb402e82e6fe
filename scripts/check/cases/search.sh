# Decides where the cases of a run come from, and looks for the tests if the user has named none.
# Takes: listing_typed, argument_names, option_save, option_stress, option_tests, owners_left_out_count.
# shellcheck shell=bash

select_cases() {
	add_named_inputs
	if is_about_crates; then
		find_problems
		select_fixtures
	elif has_only_named_inputs; then
		read_package_of_inputs
	elif [ -n "$option_tests" ]; then
		list_folder "$option_tests"
		find_selection
		add_listed_cases
	elif find_tests; then
		add_found_cases
	else
		do_without_tests
	fi
	require_one_package
}

# Whether the run needs no folder of tests, neither to choose cases from nor to save in.
has_only_named_inputs() {
	has_chosen_inputs && [[ ${#argument_names[@]} -eq 0 && -z $option_save ]]
}

# Lists the first place that has tests, or fails.
find_tests() {
	if has_one_source; then
		find_tests_of_source "$(source_folder)"
	elif [ -z "$option_stress" ]; then
		list_usual_folder ''
	else
		return 1
	fi
}

# find_tests_of_source FOLDER
find_tests_of_source() {
	if has_tests_in_usual_folder ''; then
		return 0
	elif [ ! "$1" -ef . ] && has_tests_in_usual_folder "$1"; then
		return 0
	fi
	list_beside "$1"
	has_listed_tests
}

# has_tests_in_usual_folder PREFIX: a package says by itself which tests it should have.
has_tests_in_usual_folder() {
	list_usual_folder "$1" || return
	has_listed_tests || is_package
}

# list_usual_folder PREFIX: the prefix is empty for the current folder, or else ends in a slash. It fails if there is
# no such folder.
list_usual_folder() {
	if [[ -d ${1}test && -d ${1}tests ]]; then
		misuse "there are two folders, ${1}test and ${1}tests: choose one with --tests"
	elif [ -d "${1}test" ]; then
		list_folder "${1}test"
	elif [ -d "${1}tests" ]; then
		list_folder "${1}tests"
	else
		return 1
	fi
}

add_found_cases() {
	local line="using the tests in ${listing_typed%/}/"
	find_selection
	if has_one_source; then
		tell_owners_apart
	fi
	if [ "$owners_left_out_count" -gt 0 ]; then
		line="$line, and leaving out $(describe_left_out_cases)"
	fi
	say "$line"
	add_listed_cases
}

# Only a stress run can.
do_without_tests() {
	local advice="name a folder of tests, as in --tests FOLDER, or an input, or a problem"
	if [ ${#argument_names[@]} -gt 0 ]; then
		refuse_unknown_name "${argument_names[0]}"
	elif [ -n "$option_save" ]; then
		misuse "--save needs a folder to save in: add --tests DIR"
	elif [ -n "$option_stress" ]; then
		return 0
	elif has_one_source; then
		misuse "found no tests such as 1.in and 1.out in a folder test or tests, here or beside the source, nor directly beside it: $advice"
	fi
	misuse "found no folder test or tests here: $advice"
}
