"""Several processes on PostgreSQL and Redis."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.live import wait_for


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
