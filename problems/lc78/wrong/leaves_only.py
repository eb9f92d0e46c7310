# Verdict: WA
# It records only where the choices run out, so every subset holds the last number.

class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found = []

        def grow(path: List[int], start: int) -> None:
            if start == len(nums):
                found.append(path)
            for index in range(start, len(nums)):
                grow(path + [nums[index]], index + 1)

        grow([], 0)
        return found
