"""Problem B: print a word backwards."""

print(input()[::-1])
