"""A cache of bounded size. It only saves time: whatever is in it can be made again."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Drops what was used longest ago once the total `weight` passes `capacity`."""

    def __init__(self, capacity: int, weight: Callable[[T], int] = lambda _: 1) -> None:
        self._capacity, self._weight = capacity, weight
        self._lock = threading.Lock()
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._load = 0

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, key: Hashable, value: T) -> None:
        with self._lock:
            if key not in self._kept:
                self._kept[key] = value
                self._load += self._weight(value)
            while self._load > self._capacity:
                self._load -= self._weight(self._kept.popitem(last=False)[1])

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            self._load = 0
