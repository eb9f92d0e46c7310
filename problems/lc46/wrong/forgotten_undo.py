# Verdict: WA
# A number is taken off the path, but stays marked as used.

class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        found, path, used = [], [], set()

        def extend() -> None:
            if len(path) == len(nums):
                found.append(path[:])
            for number in nums:
                if number not in used:
                    used.add(number)
                    path.append(number)
                    extend()
                    path.pop()

        extend()
        return found
