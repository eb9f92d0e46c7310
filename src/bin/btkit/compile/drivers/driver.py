"""The fixed part of the Python driver: numbers in, JSON out."""

import json
import os
import sys
from typing import Iterator

# The names that LeetCode gives. `math.pow` would hide the built-in one, so that is put back.
GIVEN = """
import bisect, collections, functools, heapq, itertools, math, typing
from typing import *
from collections import *
from itertools import *
from functools import *
from math import *
from heapq import *
from bisect import *
from builtins import pow
"""


def read(kind: str, numbers: Iterator[int]) -> object:
    if kind.startswith("Vec<"):
        return [read(kind[4:-1], numbers) for _ in range(next(numbers))]
    if kind == "String":
        return bytes(read("Vec<i32>", numbers)).decode()
    return {"char": chr, "bool": bool}.get(kind, int)(next(numbers))


def call(source: bytes, method: str, arguments: list) -> object:
    module = sys.modules["solution"] = type(sys)("solution")
    exec(GIVEN, vars(module))
    exec(compile(source, "btkit_solution.py", "exec"), vars(module))
    return getattr(module.Solution(), method)(*arguments)


def fail(error: Exception) -> None:
    """Shows the solution's last frames. Printing or freeing a very deep stack takes seconds."""
    import traceback

    frames, frame = [], error.__traceback__
    while frame:
        frames.append(frame)
        frame = frame.tb_next
    own = frames[2:][-3:]  # The first two frames are ours.
    traceback.print_exception(type(error), error, own[0] if own else None, file=sys.__stderr__)
    sys.__stderr__.flush()
    os._exit(1)


def run(method: str, kinds: list, in_place: "int | None", marker: str) -> None:
    numbers = map(int, sys.stdin.read().split())
    arguments = [read(kind, numbers) for kind in kinds]
    with open(sys.path[0] + "/btkit_solution.py", "rb") as file:
        source = file.read()
    sys.setrecursionlimit(500_000)
    try:
        returned = call(source, method, arguments)
    except Exception as error:
        fail(error)
    answer = returned if in_place is None else arguments[in_place]
    print(marker + json.dumps(answer, separators=(",", ":"), default=list), file=sys.__stdout__)
