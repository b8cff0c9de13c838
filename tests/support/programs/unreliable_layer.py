"""Clinch on a channel layer that drops, repeats and delays its notices."""

import asyncio
import random

from tabletop.server import cli
from tabletop.server.backends.memory_layer import MemoryLayer

chance = random.Random(1)
deliver = MemoryLayer.send
on_the_way = set()


async def deliver_late(layer, channel, message):
    await asyncio.sleep(chance.uniform(0, 0.3))
    await deliver(layer, channel, message)


async def send(layer, channel, message):
    for _ in range(chance.choice([0, 0, 1, 2, 3])):
        task = asyncio.create_task(deliver_late(layer, channel, message))
        on_the_way.add(task)
        task.add_done_callback(on_the_way.discard)


if __name__ == "__main__":
    MemoryLayer.send = send
    cli.main()
