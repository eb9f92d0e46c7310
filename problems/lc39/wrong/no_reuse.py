# Verdict: WA
# The next level starts after the last pick, so no number can be used twice.

class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        if target == 0:
            return [[]]
        return [
            [number] + rest
            for index, number in enumerate(candidates)
            if number <= target
            for rest in self.combinationSum(candidates[index + 1 :], target - number)
        ]
