# What a problem package says about its tests. Each file in packages/ reads one format, and fills
# these variables. None of the package's code is run.
# Gives: package_*.
# shellcheck shell=bash

# `icpc` or `polygon`, or empty if the folder of tests is not in a package.
package_format=''
# The name of the format for a person, the package's top folder, and the folder of tests within it.
package_title='' package_root='' package_folder=''
# Its settings, in the form that settings.sh takes.
package_settings=()
# Groups of cases that have validator flags of their own: the start of their paths, and their flags.
package_groups=()
# The cases that the package lists but does not hold.
package_missing=()
# Where a new case goes, and the suffixes of its input and its answer.
package_new_folder='' package_input_suffix='' package_answer_suffix=''

# add_package_setting KEY VALUE FILE NAME: the last two say where it was found, for a message.
add_package_setting() {
	package_settings+=("$1" "$2" "$(as_typed "$package_root/$3"): $4")
}

# not_followed FILE SETTING
not_followed() {
	note "$(as_typed "$package_root/$1"): $2 is not followed, so a verdict may differ from the judge's"
}

# refuse_problem KIND
refuse_problem() {
	misuse "$(as_typed "$package_root") is $1 problem, and those are not judged"
}
