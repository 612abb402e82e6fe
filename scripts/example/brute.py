"""A brute force for the example problem: it tries every run of consecutive numbers."""

from __future__ import annotations

count: int = int(input())
numbers: list[int] = [int(word) for word in input().split()]
print(max(sum(numbers[start:end]) for end in range(count + 1) for start in range(end)))
