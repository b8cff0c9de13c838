from unittest import mock

from tabletop import limits


def test_the_throttle_counts_each_key_over_a_sliding_window():
    with mock.patch.object(limits, "time") as clock:

        def allowed(now, key="a"):
            clock.monotonic.return_value = now
            return limits.allow(key, times=2, seconds=10)

        assert [allowed(now) for now in (0, 5, 9, 10, 14, 15)] == [True, True, False, True, False, True]
        assert allowed(15, "b")


def test_the_throttle_forgets_only_the_quietest_keys(monkeypatch):
    monkeypatch.setattr(limits, "THROTTLE_KEYS", 2)
    keys = ["busy", "quiet", "busy", "new", "busy", "quiet"]
    assert [limits.allow(key, 1, 3600) for key in keys] == [True, True, False, True, False, True]
