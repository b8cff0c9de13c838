"""One fight on two workers, with PostgreSQL and Redis."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tests.promises.party import PREPARATION, Party, new_key
from tests.support.servers import wait_for

pytestmark = pytest.mark.slow


def on(worker, visitor):
    moved = copy(visitor)
    moved.url = worker.url
    return moved


def check_pings_cross(sender, receiver):
    """Pings are never saved, so only Redis can have carried one."""

    def crossed():
        sender.socket.send(json.dumps([2, 3]))
        time.sleep(0.2)
        receiver.drain()
        return any(piece["id"].startswith("pointer") for piece in receiver.arrivals)

    receiver.drain()
    receiver.arrivals.clear()
    wait_for(crossed, "a ping from the other worker")


def test_two_workers_share_a_fight_through_a_redis_restart_and_a_kill(workers, redis):
    first, second = workers
    first.python(PREPARATION)
    party = Party(first)
    ann, bo = party.join("Ann", "Bruna"), on(second, party.join("Bo", "Pip"))

    def wound(worker, key):
        party.do(on(worker, party.gm), "gm/hit-points/", key=key, **party.wounding)

    with party.screen(party.gm) as gms, party.screen(ann) as anns, party.screen(bo) as bos:
        keys = [new_key() for _ in range(12)]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(wound, workers * len(keys), sorted(keys * 2)))
        assert party.wounds() == len(keys)
        for screen in (gms, anns, bos):
            screen.check_converges()
        check_pings_cross(anns, bos)

        redis.stop()
        wound(first, new_key())
        bos.check_converges()
        bos.cut()
        bos.connect()
        party.say(ann, "Without Redis")
        bos.until(lambda: bos.shows("Without Redis"))
        redis.start()
        check_pings_cross(anns, bos)
        check_pings_cross(bos, gms)

        party.do(ann, "act/", **party.bruna_on_ogre("hold", follow="grapple"))
        gms.until(lambda: gms.holders["question-holder"])
        first.kill()
        for screen in (gms, anns):
            screen.until_closed()
            screen.visitor.url = second.url
            screen.connect()
        party.answer(gms)
        for screen in (gms, anns, bos):
            screen.check_converges()
            assert screen.shows("Bruna gets hold of Ogre")
        assert not gms.holders["question-holder"]
        assert party.wounds() == len(keys) + 1

        first.start()
        party.do(on(first, party.gm), "gm/remove-seat/", seat=party.seat("Bo"))
        assert bos.until_closed() == 4403
