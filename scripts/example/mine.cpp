// The manual's example problem: read n and then n numbers, and print the largest sum of one or more
// consecutive ones. This attempt has a mistake that the cases in tests/ do not show.
#include <bits/stdc++.h>
using namespace std;

int main() {
	int count;
	cin >> count;
	long long best = 0, ending_here = 0;
	for (long long number; count-- > 0 && cin >> number;) {
		ending_here = max(number, ending_here + number);
		best = max(best, ending_here);
	}
	cout << best << "\n";
}
