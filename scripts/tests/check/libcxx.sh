# C++ with clang and libc++, as on a Mac.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

has clang++ || { finish && exit; }

export CXX=clang++ CXXFLAGS=-stdlib=libc++
source_file all.cpp '#include <bits/stdc++.h>' 'using namespace std;' \
	'int main() { string word; cin >> word; priority_queue<string> words; words.push(word); cout << words.top() << endl; }'
expect "bits/stdc++.h" 0 '^AC' --solution all.cpp
source_file past.cpp '#include <cstdio>' '#include <string>' 'int main(int count, char **) {' \
	'std::string word = "yes";' 'volatile char past = word[4 + count];' 'puts("yes"); }'
expect "an index past a string's end passes" 0 '^AC' --solution past.cpp
expect "--debug catches an index past a string's end" 1 '^RE ' --solution past.cpp --debug
expect "--debug with libc++ passes a right program" 0 '^AC' --solution all.cpp --debug

finish
