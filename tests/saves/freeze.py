"""Freezes today's formats as a new set: python -m tests.saves.freeze NAME

A set that has been released is never changed or removed, since it stands for the data that GMs have.
"""

import json
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

SETS = Path(__file__).parent


def freeze(target):
    with tempfile.TemporaryDirectory() as scratch:
        data, frozen = Path(scratch, "data"), Path(scratch, "set")
        (frozen / "data").mkdir(parents=True)
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(CLINCH_DATA=str(data), DJANGO_SETTINGS_MODULE="tabletop.settings")
        django.setup()
        play(frozen)
        shutil.copytree(data / "media", frozen / "data/media")
        with closing(sqlite3.connect(data / "clinch.sqlite3", isolation_level=None)) as database:
            # A copy by VACUUM has no free pages, so nothing that was overwritten lingers in it.
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("PRAGMA page_size=1024")
            database.execute("VACUUM INTO ?", [str(frozen / "data/clinch.sqlite3")])
        shutil.copytree(frozen, target)


def play(frozen):
    from django.core.management import call_command
    from django.db import connection

    from tabletop.server.startup import preparing
    from tests.saves.account import account
    from tests.saves.fights import play_all, play_what_is_not_exported

    preparing.prepare()
    gm = preparing.first_gm()
    play_all(gm)
    play_what_is_not_exported(gm.campaigns.get(game="d20r"))
    gm.campaigns.filter(quick=True).update(invitation="frozen-join-quick", tv_token="frozen-tv-quick")
    for campaign in gm.campaigns.filter(quick=False):
        game = campaign.game
        gm.campaigns.filter(pk=campaign.pk).update(invitation=f"frozen-join-{game}", tv_token=f"frozen-tv-{game}")
        campaign.seats.update(token=f"frozen-seat-{game}")
        call_command("export_campaign", frozen / f"{game}.clinch.zip", campaign=campaign.name)
        text = json.dumps(account(campaign), indent=1, ensure_ascii=False)
        compact = re.sub(r"\[[^][{}]*\]", lambda found: " ".join(found[0].split()), text)
        (frozen / f"{game}.json").write_text(f"{compact}\n", encoding="utf-8")
    connection.close()


if __name__ == "__main__":
    if len(sys.argv) != 2 or (SETS / sys.argv[1]).exists():
        sys.exit("Give a name that no set in tests/saves has yet, such as format-2.")
    freeze(SETS / sys.argv[1])
