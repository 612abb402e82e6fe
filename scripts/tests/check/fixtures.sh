# Fixtures as people save and name them.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

mark='\0357\0273\0277'
fixture 'yes\r\n' 'yes\r\n' crlf
fixture 'yes\r' 'yes\r' cr
fixture 'yes\n' 'yes' no-final-newline
fixture 'yes\n' 'yes\n\n' blank-line
fixture 'yes\n' 'yes \t\n' spaces
fixture "${mark}yes\n" "${mark}yes\n" marked
fixture 'yes\r\n\0032' "${mark}yes \r\n \r\n\0032" everything
expect "every way of saving" 0 '^8 passed, 0 failed$'
program 'print!("yes");'
expect "no way of saving loosens the judge" 1 '^1 passed, 7 failed$'
record "only a copy of the answer passes without its line end" names_are AC echo.no-final-newline
record "one case" gives 0 '^1 passed' echo.crlf --command cat
record "two cases" gives 0 '^2 passed' --command cat echo.crlf echo.cr
record "unknown case" gives 2 'unknown case' echo.nothing

make_checkout
fixture 'yes\n' '\nyes\n'
expect "a leading blank line counts" 1 '^WA' --command cat
fixture 'yes\n' 'y\0e\0s\0\n\0'
expect "UTF-16" 1 '^BAD .*save it as UTF-8' --command cat
fixture 'yes\n' 'yes\n'

greek=$(printf '\316\261\316\262')
fixture "$greek\n" 'yes\n' "$greek"
expect "a Greek name" 1 "^WA  echo.$greek " --command cat
record "Greek in a diff" logged "> $greek\\$"
rm "$fixtures/echo.$greek".*
fixture '\033[2J\0302\0233\n' 'yes\n' $'red\033[31m\n'
expect "control bytes in a name" 1 '^WA  echo.red\\033\[31m\\n ' --command cat
record "control bytes in a diff" logged '> \\033\[2J\\302\\233\$'

make_checkout
for suffix in in out; do
	: >"$fixtures/echo.orphan.$suffix"
	expect "orphan .$suffix" 2 "orphan.$suffix has no partner"
	rm "$fixtures/echo.orphan.$suffix"
done
for name in echo.b.IN echo.b.Out echo.b.in.txt 'echo.b.in ' echo.b.ans; do
	: >"$fixtures/$name"
	expect "$name" 2 "$name would not run"
	record "$name, in a plain run" gives 2 "$name would not run"
	rm "$fixtures/$name"
done
touch "$fixtures/README.md" "$fixtures/echo.a case.in~" "$fixtures/echo.a case.out.bak"
record "notes and backups are left alone" gives 0 '^1 passed'
: >"$fixtures/ecko.typo.in"
record "mistyped problem" gives 2 'ecko.typo.in belongs to no problem'
expect "mistyped problem, under an attempt" 2 'belongs to no problem' --command cat
expect "mistyped problem, beside a named one" 0 '^note: .*belongs to no problem'

finish
