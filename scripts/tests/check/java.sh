# Java, as people write it.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

has javac java || { finish && exit; }

main='public static void main(String[] arguments)' yes='System.out.println("yes");'
mkdir folder && cd folder || exit 2
: >"$(printf '\303\234bung.txt')"
source_file 'my try.java' "class Helper {} class Main { $main { $yes } }"
expect "the class Main, in a folder with any names" 0 '^AC .*MB)$' --solution 'my try.java'
source_file Helper.java 'class Helper { static String word = "yes"; }'
source_file uses.java "class Main { $main { System.out.println(Helper.word); } }"
before=$(ls -A)
CLASSPATH=. expect "a class beside it is not compiled in" 1 '^CE .*a judge takes one file' --solution uses.java
record "Java leaves nothing beside the source" [ "$(ls -A)" = "$before" ]

source_file other.java 'package contest;' '// public class Decoy' "public class Solution { $main {" \
	'System.out.println(new java.util.Scanner(System.in).next()); } }'
expect "a public class in a package" 0 '^AC .*but judges refuse a package line' --solution other.java
greek=$(printf '\316\273\317\215\317\203\316\267')
source_file greek.java "$(printf '\357\273\277')package $greek;" "public class $greek { $main { $yes } }"
expect "other scripts, and a byte-order mark" 0 '^AC' --solution greek.java
source_file latin.java "$(printf '// tr\350s simple')" "public class Solution { $main { $yes } }"
expect "a comment that is not UTF-8" 0 '^AC .*but judges refuse the class Solution' --solution latin.java
source_file two.java 'class Board { int[] main; void go() { Solver.main(null); } }' "class Solver { $main { $yes } }"
expect "a class that has only the word main" 0 '^AC' --solution two.java
source_file broken.java 'public class Solution { int number = "text"; }'
expect "an error names the file" 1 '^      broken.java:1' --solution broken.java
source_file empty.java 'class Main {}'
expect "no main" 1 'no class has a method main' --solution empty.java
source_file crash.java "class Main { $main { throw new Error(); } }"
expect "a stack trace names the file" 1 'Main.main(crash.java:1)' --solution crash.java

echo 'echo "$1"' >seed.sh
source_file brute.java "public class Main { $main { throw new Error(); } }"
record "a reference's trace names the reference" gives 1 'Main.main(brute.java:1)' 'my try.java' --stress 1 --generator seed.sh --reference brute.java
record "a generator's trace names the generator" gives 2 'Main.main(brute.java:1)' 'my try.java' --stress 1 --generator brute.java --reference seed.sh

source_file local.java "public class Solution { $main { if (System.getProperty(\"ONLINE_JUDGE\") != null) $yes } }"
put 1.in '' && put 1.out 'yes\n'
judges "ONLINE_JUDGE is set, and a folder of tests takes any class" 0 '^AC .*MB)$' local.java

settings 'time-limit-seconds = 1' 'memory-limit-megabytes = 64'
source_file endless.java "class Main { static int deeper(int n) { return deeper(n + 1) + 1; } $main { deeper(0); } }"
expect "endless recursion" 1 '^RE .*StackOverflowError' --solution endless.java
expect "endless recursion with much memory is RE" 1 '^RE .*StackOverflowError' --solution endless.java --memory-limit 1536 --time-limit 3

# uses HEAP_MEGABYTES STACK_FRAMES
uses() {
	source_file uses.java "class Main { static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; } $main {" \
		"byte[] all = new byte[$1 << 20]; java.util.Arrays.fill(all, (byte) 1); deep($2);" \
		"for (int n = 0; n < 2000; n++) all[n] = (new byte[1 << 18])[n]; $yes } }"
}
settings 'time-limit-seconds = 20' 'memory-limit-megabytes = 256'
uses 183 0
expect "one large array, and much garbage" 0 '^AC' --solution uses.java
uses 1 1000000
expect "deep recursion" 0 '^AC' --solution uses.java
uses 240 0
expect "the virtual machine counts" 1 '^MLE' --solution uses.java
source_file direct.java "class Main { $main { byte[] all = new byte[150 << 20]; java.util.Arrays.fill(all, (byte) 1);" \
	"java.nio.ByteBuffer.allocateDirect(150 << 20).put(all); $yes } }"
expect "memory outside the heap counts" 1 '^MLE' --solution direct.java

source_file stub '#!/bin/sh' 'echo "Unable to locate a Java Runtime." >&2; exit 1'
chmod +x stub
JAVA=absent expect "no java" 2 "cannot find a working 'absent'" --solution 'my try.java'
JAVAC=./stub expect "a stub for javac" 2 "cannot find a working './stub'" --solution 'my try.java'

finish
