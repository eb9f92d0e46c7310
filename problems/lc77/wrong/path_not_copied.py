# Verdict: WA
# Every answer is the same list, which the undos then empty. Record `path[:]`.

class Solution:
    def combine(self, n: int, k: int) -> List[List[int]]:
        found, path = [], []

        def pick(lowest: int) -> None:
            if len(path) == k:
                return found.append(path)
            for number in range(lowest, n - (k - len(path)) + 2):
                path.append(number)
                pick(number + 1)
                path.pop()

        pick(1)
        return found
