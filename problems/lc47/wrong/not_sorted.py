# Verdict: WA
# It skips a number that equals its neighbour, but without sorting, equal numbers may be apart.

class Solution:
    def permuteUnique(self, nums: List[int]) -> List[List[int]]:
        if not nums:
            return [[]]
        return [
            [number] + rest
            for index, number in enumerate(nums)
            if index == 0 or number != nums[index - 1]
            for rest in self.permuteUnique(nums[:index] + nums[index + 1 :])
        ]
