import asyncio
from unittest import mock

from channels.layers import InMemoryChannelLayer

from tabletop.server.backends import memory_layer


def test_sends_sweep_once_a_second():
    memory = memory_layer.MemoryLayer()

    async def send_many():
        for _ in range(10):
            await memory.group_send("table", {"type": "version"})

    with (
        mock.patch.object(InMemoryChannelLayer, "_clean_expired") as sweep,
        mock.patch.object(memory_layer, "time") as clock,
    ):
        for now, sweeps in [(100.0, 1), (100.9, 1), (101.0, 2)]:
            clock.monotonic.return_value = now
            asyncio.run(send_many())
            assert sweep.call_count == sweeps
