// Verdict: TLE
// It builds every order of every combination, and only then keeps the rising ones.

class Solution {
    vector<vector<int>> found;
    vector<int> path;

    void pick(int n, size_t k) {
        if (path.size() == k) {
            if (is_sorted(path.begin(), path.end())) found.push_back(path);
            return;
        }
        for (int number = 1; number <= n; number++) {
            if (count(path.begin(), path.end(), number)) continue;
            path.push_back(number);
            pick(n, k);
            path.pop_back();
        }
    }

public:
    vector<vector<int>> combine(int n, int k) {
        pick(n, k);
        return found;
    }
};
