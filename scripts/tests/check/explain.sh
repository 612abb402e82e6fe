# The three problems name the broken rule, and shrink what a stress run finds.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

cp -R "$scripts/../crates" "$scripts/../judge-io" "$checkout"

# says CASE FILTER PATTERN: the expected file through the filter gets that explanation.
says() {
	record "$3" gives 1 "^WA .*: $3\(; expected.*\)*\$" "$1" --command "<'$fixtures/$1.out' $2"
}

says sudoku-9x9.sample-1 "sed 4s/9/7/" 'row 4 has two 7s'
says sudoku-9x9.sample-1 "sed 3s/1/4/" 'the clue at row 3, column 5 was changed'
says sudoku-9x9.sample-1 "sed 1s/14/41/" 'column 1 has two 4s'
says sudoku-9x9.sample-1 "sed 1s/1/0/" 'row 1, column 1 was left blank'
says sudoku-9x9.sample-1 "sed 's/./& /g'" 'the digits are right, but they are separated by spaces'
says sudoku-9x9.sample-1 "sed 's/./&,/g'" "the digits are right, but ',' stands among them"
says sudoku-9x9.sample-1 "tr -d '\\n'" 'the digits are right, but the output has 1 line, not 9'
says sudoku-9x9.sample-1 "cat; echo Time: 3 ms" 'the digits are right, but other text is printed with them'
says sudoku-9x9.sample-1 "sed 2s/.//" 'line 2 has 8 characters, not 9'
says sudoku-9x9.sample-1 "true" 'there is no output'
says z-sudoku3.blank "printf '%s %s\\n' 12 34 23 41 34 12 41 23" 'quarter 1 has two 2s'
says z-sudoku3.sample-2 "printf '\\n2314\\n1423\\n3142\\n4231\\n'" 'the digits are right, but there is a blank line'
says gcpc11d-magic-star.sample-1 "tr FG GF" 'the line through fields 1, 3, 6 and 8 sums to 27'
says gcpc11d-magic-star.sample-1 "tr F G" 'the star has two Gs'
says gcpc11d-magic-star.sample-1 "tr AF FA" 'the clue at field 2 was changed'
says gcpc11d-magic-star.sample-2 "cat '$fixtures/gcpc11d-magic-star.sample-1.out'" \
	'a magic star, but not the smallest: field 1 can be B'

problem=sudoku-9x9
sed 1s/8/0/ "$fixtures/$problem.sample-2.in" >"$fixtures/$problem.several.in"
cp "$fixtures/$problem.sample-2.out" "$fixtures/$problem.several.out"
for command in 'echo no' false "cat '$fixtures/$problem.several.out'"; do
	record "several solutions, and $command" gives 1 '^BAD .*several solutions: row' "$problem.several" --command "$command"
done
cp "$fixtures/$problem.sample-1.in" "$fixtures/$problem.several.in"
record "a wrong expected file" gives 1 '^BAD .*invalid expected file: the clue' "$problem.several" --command true

# is_unsendable CASE FILTER: that input through the filter is BAD even for the right answer.
is_unsendable() {
	sed "$2" "$fixtures/$1.in" >"$fixtures/${1%.*}.odd.in" && cp "$fixtures/$1.out" "$fixtures/${1%.*}.odd.out"
	gives 1 '^BAD .*no judge could send this input' "${1%.*}.odd" --command "cat '$fixtures/$1.out'"
}

record "commas" is_unsendable sudoku-9x9.sample-1 's/./&,/g'
record "dots for zeros" is_unsendable sudoku-9x9.sample-1 's/0/./g'
record "zeros for dots" is_unsendable z-sudoku3.sample-1 's/\./0/g'
record "a field beside the star" is_unsendable gcpc11d-magic-star.sample-1 '1s/^./x/'
record "white space at the ends is no fault" not is_unsendable sudoku-9x9.sample-1 's/$/ /; $G'
record "an input with white space at the ends passes" logged '^AC'

# It is wrong whenever the first two cells are blank. So those two blanks, and no other, must stay.
rustc -O -o right "$checkout/crates/$problem/src/main.rs"
attempt='input=$(cat); case $input in 00*) echo "$input" ;; *) echo "$input" | ./right ;; esac'
expect "a shrunk failure" 1 'shrunk from [0-9]* blanks to 2 in' --command "$attempt" --stress 50 --seed 1 --save small
record "a shrunk failure is explained" logged '^WA .*: row 1, column 1 was left blank$'
record "a shrunk input is printed once, and once as the attempt's answer" [ "$(grep -c '^      00[1-9]*\$$' "$work/log")" -eq 2 ]
record "a shrunk failure is saved" [ "$(tr -cd 0 <"$fixtures/$problem.small.in")" = 00 ]
record "a shrunk failure is saved with its answer" gives 0 '^AC' "$problem.small" --command ./right
expect "a shrunk input must fail in the same way" 1 'blanks to 2 in' --stress 50 --seed 1 --command \
	'input=$(cat); case $input in 00*) : >failed; exit 3 ;; esac; [ ! -e failed ] || exit 4; echo "$input" | ./right'

new_problem shape 'generator = "generator.sh"' 'explainer = "explainer.sh"'
fixture 'yes\n' 'yes\n'
program 'print!("{}", line.replace("0", "1"));'
echo 'echo 000' >"$crate/generator.sh"
echo "touch '$work/asked'; exit 9" >"$crate/explainer.sh"
expect "a pass" 0 '^AC' --command cat
record "a pass asks no explainer" [ ! -e "$work/asked" ]
expect "a broken explainer changes no verdict" 1 '^WA ' --command 'tee -a seen' --stress 1
record "a broken explainer is noted" logged 'note: the explainer of shape failed: exit status 9'
record "a problem that declares no blanks is not shrunk" [ "$(cat seen)" = 000 ]
settings 'generator = "generator.sh"' 'blanks = "x"'
expect "a case whose answer differs outside its blanks is not shrunk" 1 '^WA ' --command 'tee -a seen' --stress 1
record "a case that is not shrunk gets no other input" [ "$(sort -u seen)" = 000 ]

finish
