# Several attempts, their table, and --csv.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

fixture 'no\n' 'no\n' b
mkdir -p class/cy empty
program "$echo_line" class/ann.rs
program 'println!("yes");' 'class/bob, "jr".rs'
program mistake class/broken.rs
program "$echo_line" class/cy/main.rs
touch class/dee.kt class/.hidden.rs
expect "a folder" 1 '^5 passed, 3 failed$' --solution class/ --csv table.csv
record "a right attempt" row 'class/ann.rs 2 2 AC [0-9]*'
record "the row of a wrong attempt" row 'class/bob, "jr".rs 1 2 WA echo.b [0-9]*'
record "the row of an attempt that does not build" row 'class/broken.rs 0 2 CE 0'
record "the row of an attempt in a subfolder" row 'class/cy/main.rs 2 2 AC [0-9]*'
record "another kind of file is named" row 'class/dee.kt 0 2 not judged no language that is known'
record "a hidden file has a row" row 'class/.hidden.rs not judged hidden'
record "passes are not listed" not logged '^AC'
record "the CSV holds the same as the table" [ "$(sed 's/,[0-9]*$//' table.csv)" = 'attempt,passed,cases,verdict,first failing case,slowest ms
class/ann.rs,2,2,AC,
"class/bob, ""jr"".rs",1,2,WA,echo.b
class/broken.rs,0,2,CE,
class/cy/main.rs,2,2,AC,
class/dee.kt,0,2,not judged,no language that is known
class/.hidden.rs,,,not judged,hidden' ]

cp class/ann.rs '=1+1.rs'
expect "--solution may be repeated" 0 '^4 passed, 0 failed$' --solution '=1+1.rs' --solution class/ann.rs --csv table.csv
record "a name is never a formula" grep -q "^\"'=1+1.rs\",2,2,AC" table.csv
touch class/cy/other.c
CC=absent expect "a missing compiler fails only its own attempt" 1 '^2 passed, 1 failed$' --solution class/cy
record "a missing compiler is BAD" row 'class/cy/other.c 0 2 BAD 0'
expect "an empty folder" 2 'found no file to judge' --solution empty
expect "a table that cannot be written" 2 'cannot write' --solution class --csv empty
expect "a table that would replace a source is refused" 2 'looks like a source' --solution class --csv class/ann.rs
expect "--save" 2 'takes one attempt' --solution class --stress 1 --save x

expect "--fail-fast" 1 '^3 passed, 1 failed$' --solution class/ann.rs --solution 'class/bob, "jr".rs' --fail-fast
program 'println!("no");' no.rs
expect "a failure at the first case" 1 '^2 passed, 1 failed$' --solution class/ann.rs --solution no.rs --fail-fast
record "an early failure counts against all the cases" row 'no.rs 0 2 WA echo.a case [0-9]*'

mkdir -p others/eve
cp class/ann.rs others
touch others/{README.MD,marks.csv,notes.txt,task.pdf,.DS_Store}
expect "documents, hidden files and an empty folder" 0 '^2 passed, 0 failed$' --solution others
record "a document has a row" row 'others/task.pdf not judged a document'
record "an empty folder has a row" row 'others/eve not judged an empty folder'
touch others/fay.ZIP others/ida.xz others/gus.cpp.txt
ln -s ../class others/hal
expect "files that may be someone's work fail the run" 1 '^2 passed, 4 failed$' --solution others
record "an archive" row 'others/fay.ZIP 0 2 not judged an archive: unpack it'
record "an archive of any kind is not judged" row 'others/ida.xz 0 2 not judged an archive: unpack it'
record "a renamed source" row 'others/gus.cpp.txt 0 2 not judged a source with a second suffix'
record "a link" row 'others/hal 0 2 not judged a link to a folder'

# This generator ignores its seed, and never gives the same input twice.
settings 'generator = "generator.sh"'
# This generator never gives the same input twice. The third seed from 7 on is 3923423697.
echo 'echo "$1 $$"' >"$crate/generator.sh"
program "assert!(!line.starts_with(\"3923423697\")); $echo_line" class/third.rs
cp class/third.rs class/also.rs
expect "--stress" 1 '^9 passed, 2 failed$' --stress 5 --seed 7 --solution class/third.rs --solution class/ann.rs --solution class/also.rs
record "each attempt of a stress run gets a row" row 'class/also.rs 2 5 RE echo, input 3 [0-9]*'
record "a stress run gives all attempts the same inputs" [ "$(grep '^ *3923423697 ' "$work/log" | sort -u | wc -l)" -eq 1 ]

finish
