"""Prints a small random input for the example problem. Its argument is the seed."""

import random
import sys

random.seed(int(sys.argv[1]))
count: int = random.randint(2, 6)
print(count)
print(*(random.randint(-9, 9) for _ in range(count)))
