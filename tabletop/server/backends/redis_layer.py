"""The channel layer for several processes. It is pub/sub, because the core layer drops idle sockets with redis-py 8."""

from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from django.utils.crypto import salted_hmac
from redis import ConnectionPool


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Pub/sub ignores database numbers, so each site names its channels by that number and its own secret key.

    Settings cannot do it, because on a first start they are read before there is a key.
    """

    def __init__(self, hosts: list[dict[str, Any]]) -> None:
        database = ConnectionPool.from_url(hosts[0]["address"]).connection_kwargs.get("db", 0)
        super().__init__(hosts=hosts, prefix=f"clinch-{salted_hmac('channels', str(database)).hexdigest()[:12]}")
