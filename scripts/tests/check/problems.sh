# Problems as data, and the command line around them.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# is_judged_in EDITION...: by judges.sh, which a wrong fixture makes show it.
is_judged_in() {
	cp "$scripts/judges.sh" "$checkout/scripts"
	problem=added fixture '' 'Goodbye\n' wrong
	"$BASH" "$checkout/scripts/judges.sh" >"$work/log" 2>&1
	rm "$fixtures"/added.wrong.*
	[ "$(sed -n 's/^FAILED  current rustc, edition \(.*\), -O$/\1/p' "$work/log" | xargs)" = "$*" ] && logged '^WA  added.wrong'
}

record "help" gives 0 '^Usage' echo --help
record "unknown option" gives 2 "unknown option '--fast'" --fast
record "help fits one screen" [ "$("$BASH" "$harness" --help | awk 'length <= 80 { n++ } END { print (n == NR && n <= 25) }')" = 1 ]
record "a name after --" gives 2 "problem named '-x'" -- -x
record "unknown problem" gives 2 "problem named 'chess'" chess
ln -s "$harness" "$work/link"
harness=$work/link record "the judge runs through a symlink" gives 0 '^1 passed'

cargo new --quiet --edition 2021 --vcs none "$checkout/crates/added"
record "a new problem is not overlooked" gives 2 'added has no cases'
problem=added fixture '' 'Hello, world!\n'
record "cargo new and one fixture are enough" gives 0 '^2 passed'
record "judges.sh takes a new problem, in its own edition" is_judged_in 2021
printf '%s\n' '[package.metadata.judge]' 'editions = ["2015", "2024"]' >>"$checkout/crates/added/Cargo.toml"
record "judges.sh builds a problem in the editions that it declares" is_judged_in 2015 2024
record "judges.sh says that a problem has no oldest compiler" logged '^note: added is not judged on an old compiler'
record "all the problems run" gives 0 '^2 passed'
record "problems run in the order of their names" [ "$(cut -c 5-8 "$work/log" | head -n 2 | tr '\n' ' ')" = 'adde echo ' ]
settings 'order = 1'
problem=added fixture '' 'Goodbye\n'
record "a new problem can fail" gives 1 '^1 passed, 1 failed'
record "problems run in their declared order" [ "$(head -n 1 "$work/log")" = 'AC  echo.a case' ]

program "let _ = async {}; $echo_line"
expect "the manifest's edition" 0 '^AC'
RUSTFLAGS='--edition 2015' expect "the edition in RUSTFLAGS" 1 '^CE'
printf '[workspace.package]\nedition = "2021"\n' >"$checkout/Cargo.toml"
printf '[package]\nedition.workspace = true\n' >"$crate/Cargo.toml"
expect "the workspace's edition" 0 '^AC'

printf '[package]\nrust-version.workspace = true\n' >"$crate/Cargo.toml"
expect "a rust-version that the workspace lacks" 2 'cannot find its rust-version'
echo 'rust-version = "1.31"' >>"$checkout/Cargo.toml"
program "$echo_line"
RUSTC=false RUSTC_1_31=absent "$BASH" "$checkout/scripts/judges.sh" >"$work/log" 2>&1
record "the workspace's rust-version" logged '^SKIPPED rustc 1.31'
printf '%s\n' '[package.metadata.judge]' 'rust-version = "1.31"' '[package]' 'rust-version = "1.90"' >"$crate/Cargo.toml"
RUSTC=false RUSTC_1_31=absent "$BASH" "$checkout/scripts/judges.sh" >"$work/log" 2>&1
record "a submission's own rust-version" logged '^SKIPPED rustc 1.31'
printf '%s\n' '[package]' 'description = """' '[package.metadata.judge]' 'source-limit-bytes = 1' '"""' >"$crate/Cargo.toml"
expect "a long string holds no setting" 0 '^AC'
echo 'exit 1' >"$crate/no.sh"
settings 'checker = """no.sh"""'
expect "triple quotes on one line" 1 '^BAD'
settings 'checker = """' 'no.sh"""'
expect "triple quotes on two lines are refused" 2 'on one line'

main=$crate/src/main.rs
size=$(($(wc -c <"$main") + $(wc -l <"$main")))
printf '[package.metadata.judge] # limits\r\n  source-limit-bytes=1_000 # small\r\n' >"$crate/Cargo.toml"
printf '%*s' $((1000 - size)) '' >>"$main"
expect "at the source limit" 0 '^AC'
awk '{ printf "%s%s", (NR > 1 ? "\r\n" : ""), $0 }' "$main" >"$work/crlf.rs"
expect "CRLF is not counted twice" 0 '^AC' --solution "$work/crlf.rs"
printf ' ' >>"$main"
expect "a byte past the source limit" 1 '^CE .*1001 bytes, over the limit of 1000'
settings
printf '%49000s' '' >>"$main"
expect "the default source limit" 1 '^CE .*over the limit of 50000'

for setting in 'seconds = 1:unknown judge setting' 'time-limit-seconds = "1 s":needs a number of seconds' \
	'time-limit-seconds = 0:above zero' 'memory-limit-megabytes = -1:needs a whole number' 'editions = []:needs a list' \
	'ignore = "spaces":needs space, case' 'files = "a.in":needs two different names' 'checker = "":needs a path'; do
	settings "${setting%:*}"
	expect "${setting%:*}" 2 "${setting#*:}"
done
printf '[package.metadata]\njudge = { order = 1 }\n' >"$crate/Cargo.toml"
expect "an inline table" 2 'a key on each line'

finish
