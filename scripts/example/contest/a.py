"""Problem A: print the sum of two numbers."""

print(sum(map(int, input().split())))
