"""Several processes on PostgreSQL and Redis."""

import asyncio
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.servers import PATIENCE, wait_for

pytestmark = pytest.mark.slow


def health(server):
    reply = server.visitor().get("/health/")
    return reply.status, json.loads(reply.text)


def test_workers_share_sessions_and_outlive_their_services(workers, postgresql, redis):
    first, second = workers
    gm = first.gm()
    first.kill()
    gm.url = second.url
    assert gm.get("/admin/", follow=False).status == 200
    assert not (second.data / "clinch.sqlite3").exists()
    assert "GM:" not in second.output

    redis.stop()
    assert health(second) == (503, {"database": "ok", "layer": "down"})
    redis.start()
    postgresql.restart()
    wait_for(lambda: health(second)[0] == 200, "the worker to recover")
    assert gm.get("/admin/", follow=False).status == 200
    assert second.stop() == 0


def test_the_first_page_after_postgresql_restarts_works(new_server, postgresql):
    from psycopg import connect

    server = new_server(env={"DATABASE_URL": postgresql.new_database()}).start()
    gm = server.gm()
    table, crowd = gm.page.path, 8
    # Requests that wait on a lock each take a connection, which leaves the pool with many to lose.
    with ThreadPoolExecutor(crowd) as pool, connect(server.env["DATABASE_URL"]) as database:
        database.execute("LOCK TABLE django_migrations")
        replies = pool.map(health, [server] * crowd)
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        wait_for(lambda: database.execute(waiting).fetchone() == (crowd,), "the requests to wait")
    assert [status for status, _ in replies] == [200] * crowd

    postgresql.restart()
    assert gm.get(table).status == 200


def test_sites_on_one_redis_do_not_hear_each_other(redis, settings):
    pytest.importorskip("channels_redis")
    from tabletop.server.backends.redis_layer import RedisLayer

    def site(database, key):
        settings.SECRET_KEY = key
        return RedisLayer(hosts=[{"address": f"{redis.url}/{database}"}])

    async def first_heard(speaker):
        listener = site(0, "ours")
        await listener.group_add("table", channel := await listener.new_channel())
        await speaker.group_send("table", {"type": "ping"})
        await listener.group_send("table", {"type": "nothing"})
        heard = await asyncio.wait_for(listener.receive(channel), PATIENCE)
        await asyncio.gather(listener.flush(), speaker.flush())
        return heard["type"]

    speakers = site(0, "ours"), site(1, "ours"), site(0, "theirs")
    assert [asyncio.run(first_heard(speaker)) for speaker in speakers] == ["ping", "nothing", "nothing"]


def test_workers_that_start_together_set_up_once(new_server, postgresql, redis):
    env = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda server: server.start(), [new_server(env=env), new_server(env=env)])
    assert first.players_url.split("/")[-2] == second.players_url.split("/")[-2]
    assert first.python("print(User.objects.count())") == "1"


def test_postgresql_is_dumped_before_an_upgrade_and_the_dump_restores(new_server, postgresql):
    server = new_server(env={"DATABASE_URL": postgresql.new_database()})
    server.python("User.objects.create_user('kept')")
    assert server.manage("migrate", "server", "zero").returncode == 0
    server.python("User.objects.all().delete()")

    (dump,) = (server.data / "backups").iterdir()
    server.env["DATABASE_URL"] = postgresql.new_database()
    subprocess.run(["pg_restore", "--no-owner", "--dbname", server.env["DATABASE_URL"], dump], check=True)
    assert server.python("print(User.objects.get())") == "kept"
