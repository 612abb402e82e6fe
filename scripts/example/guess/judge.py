"""The interactor of the manual's example: the attempt has ten guesses to find a number from 1 to 1000."""

import sys

with open(sys.argv[1], encoding="utf-8") as case:
    secret: int = int(case.read())

for _ in range(10):
    guess: str = sys.stdin.readline().strip()
    if not guess.isdecimal():
        sys.exit(f"expected a number, but got {guess!r}")
    if int(guess) == secret:
        print("correct", flush=True)
        sys.exit(0)
    print("higher" if int(guess) < secret else "lower", flush=True)

# With a text, sys.exit prints that and exits with 1, which means "wrong".
sys.exit("ten guesses were not enough")
