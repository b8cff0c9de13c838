"""Small caches that threads can share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from tabletop.table.locks import Locks

T = TypeVar("T")


class Cache(Generic[T]):
    """Unlike ``functools.lru_cache``, it can be told a value, and a key need not hold all that it takes to make one."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()
        self._making = Locks()

    def find(self, key: Hashable) -> T | None:
        return self._values.get(key)

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        value = self.find(key)
        return self.keep(key, make() if value is None else value)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Like ``get``, but threads that want the same key at the same time wait for one of them to make it."""
        with self._making.of(key):
            return self.get(key, make)

    def keep(self, key: Hashable, value: T) -> T:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._size:
                self._values.popitem(last=False)
        return value


class InUse(Cache[T]):
    """It also finds any older value that something else still holds, as a watched table's sockets hold its scene."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self._held: WeakValueDictionary[Hashable, T] = WeakValueDictionary()

    def find(self, key: Hashable) -> T | None:
        return self._held.get(key)

    def keep(self, key: Hashable, value: T) -> T:
        self._held[key] = value
        return super().keep(key, value)
