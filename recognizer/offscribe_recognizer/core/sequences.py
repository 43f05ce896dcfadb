"""Comparing sequences."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

Item = TypeVar("Item")


def common_ends(old: Sequence[Item], new: Sequence[Item], same: Callable[[Item, Item], bool]) -> tuple[int, int]:
    """How many items both begin with, and how many of the rest both end with."""
    head = sum(takewhile(bool, map(same, old, new)))
    return head, sum(takewhile(bool, map(same, old[head:][::-1], new[head:][::-1])))
