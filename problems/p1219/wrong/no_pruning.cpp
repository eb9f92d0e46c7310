// Verdict: TLE
// It tests the diagonals of every permutation: 6,227,020,800 of them for n = 13.

#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, total = 0;
    cin >> n;
    vector<int> columns(n);
    iota(columns.begin(), columns.end(), 1);
    do {
        bool safe = true;
        for (int i = 0; i < n && safe; i++)
            for (int j = 0; j < i; j++) safe &= abs(columns[i] - columns[j]) != i - j;
        if (safe && ++total <= 3)
            for (int i = 0; i < n; i++) cout << columns[i] << (i + 1 < n ? ' ' : '\n');
    } while (next_permutation(columns.begin(), columns.end()));
    cout << total << '\n';
}
