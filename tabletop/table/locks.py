"""Locks that are made when they are wanted, so that no two keys ever share one."""

import threading
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._in_use: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()

    def of(self, key: Hashable) -> threading.Semaphore:
        with self._guard:
            return self._in_use.setdefault(key, threading.Semaphore())
