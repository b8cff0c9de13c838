"""A page that was left open through an upgrade. Its scripts and styles would garble today's pieces."""

from collections.abc import Mapping

from django.templatetags.static import static


def is_outdated(query: Mapping[str, str], headers: Mapping[bytes, bytes]) -> bool:
    """A page names the folder of its scripts. The first release's pages did not, and nor does a program."""
    if "scripts" in query:
        return query["scripts"] != static("table/")
    return "since" in query and "run" not in query and headers.get(b"user-agent", b"").startswith(b"Mozilla/")
