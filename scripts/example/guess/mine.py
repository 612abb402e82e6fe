"""An attempt at the guessing game, by binary search. Its mistake is that it never tries 1 or 1000."""

low: int = 1
high: int = 1000
while low + 1 < high:
    middle: int = (low + high) // 2
    print(middle, flush=True)
    reply: str = input()
    if reply == "correct":
        break
    if reply == "higher":
        low = middle
    else:
        high = middle
