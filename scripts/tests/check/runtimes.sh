# Go and JavaScript, whose runtimes manage their own stack and memory.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

settings 'time-limit-seconds = 20'

# go_file NAME STATEMENTS
go_file() {
	source_file "$1" 'package main' 'import ("fmt"; "os")' \
		'func deep(n int) int { if n == 0 { return 0 }; return deep(n-1) + 1 }' \
		"func main() { $2; fmt.Fprintln(os.Stdout, \"yes\") }"
}

if has go; then
	mkdir project && cd project && echo 'nonsense' >go.mod
	go_file my_test.go 'deep(1000000)'
	expect "Go, with deep recursion, under any name and beside any go.mod" 0 '^AC' my_test.go
	go_file plain.go ''
	HOME=/dev/null/home XDG_CACHE_HOME='' GOCACHE='' expect "Go works without a cache that it can write" 0 '^AC' plain.go
	go_file broken.go 'mistake'
	expect "an error names the file" 1 '^      broken.go:4:' broken.go
	source_file library.go 'package library'
	expect "a package that is no program" 1 '^CE' library.go
	go_file crash.go 'fmt.Println(os.Args[9])'
	expect "a panic names its line" 1 '^RE .*, at crash.go:4$' crash.go --debug
	expect "a panic in a Go checker is no ruling" 1 '^BAD .*the checker failed: panic: ' --command cat --checker crash.go
	go_file greedy.go 'fmt.Println(make([]byte, len(os.Args) << 46)[len(os.Args)])'
	expect "an allocation that fails" 1 '^MLE' greedy.go
	go_file endless.go 'debug.SetMaxStack(1 << 20); deep(-1)'
	sed 's|"os"|&; "runtime/debug"|' endless.go >limited.go
	expect "a stack overflow" 1 '^RE .*after a stack overflow' limited.go
fi

if has node; then
	deep='const deep = n => n == 0 ? 0 : deep(n - 1) + 1;'
	source_file right.js "$deep deep(300000);" 'process.stdout.write(require("fs").readFileSync("/dev/stdin"));'
	expect "JavaScript, with deep recursion" 0 '^AC' right.js
	source_file module.js 'import { readFileSync } from "fs";' 'process.stdout.write(readFileSync(0));'
	expect "a module" 0 '^AC' module.js
	cp module.js module.mjs && cp module.js module.cjs && cp right.js right.MJS
	expect "a .mjs file may import" 0 '^AC' module.mjs
	expect "a .mjs file is a module, even if it uses require" 1 '^RE' right.MJS
	expect "a .cjs file is no module, even if it uses import" 1 '^CE' module.cjs
	icpc_package ''
	judges "an ICPC package leaves Node.js its small stack" 1 '^RE .*after a stack overflow' right.js
	for kind in right module; do
		{ cat "$kind.js" && echo ')'; } >broken.js
		expect "an error names the file, after $kind.js" 1 '^      broken.js:3$' broken.js
	done
	source_file endless.js "$deep deep(-1);"
	expect "endless recursion" 1 '^RE .*after a stack overflow' endless.js --memory-limit 64
	source_file greedy.js 'const all = []; for (;;) all.push({ at: all.length });'
	expect "a heap that is full" 1 '^MLE' greedy.js --memory-limit 64
	source_file greedy.js 'new ArrayBuffer(2 ** 46);'
	expect "an allocation that fails" 1 '^MLE' greedy.js
	source_file uses.js 'require("./right.js");'
	expect "a module of the user's own" 1 '^RE .*a judge takes one file' uses.js
	source_file checker.js 'const word = require("fs").readFileSync(process.argv[3], "utf8").trim();' \
		'if (word == "null") null.length; if (word == "{") JSON.parse(word); if (word == "text") throw "text";' \
		'if (word != "yes") { console.error("Error: not yes"); process.exit(1); }'
	expect "a checker's wrong answer" 1 '^WA .*: Error: not yes$' --command 'echo no' --checker checker.js
	for crash in null:TypeError '{:SyntaxError' text:; do
		expect "a JavaScript checker's exception on ${crash%:*} is BAD" 1 "^BAD .*the checker failed: ${crash#*:}" --command "echo '${crash%:*}'" --checker checker.js
	done
fi

finish
