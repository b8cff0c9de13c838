"""SIGKILL at random moments of play."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count

import pytest

from tests.promises.party import Party, new_key, numbered_roll
from tests.support.servers import wait_for

pytestmark = pytest.mark.slow


class Hand:
    """Posts until the server dies. Like a page, it sends an unanswered form again with the same key."""

    def __init__(self, party, visitor, next_form):
        self.party, self.visitor, self.next_form = party, visitor, next_form
        self.acknowledged, self.unanswered = [], None

    def play(self):
        try:
            for _ in range(200):
                self.unanswered = self.unanswered or self.next_form()
                if self.unanswered is None:
                    return
                self.post()
        except (OSError, HTTPException):
            return

    def post(self):
        address, fields = self.unanswered
        reply = self.party.send(self.visitor, address, **fields)
        assert reply.status == 204 or "waiting for an answer" in reply.text, reply.text
        if reply.status == 204:
            self.acknowledged.append(fields)
        self.unanswered = None


class Wrestling:
    """Hold and grapple, answer the Ogre's question, release, and round again."""

    def __init__(self, party):
        self.party, self.stops_at_question = party, False

    def __call__(self):
        saved = self.party.saved()
        if saved["waiting"]:
            return None if self.stops_at_question else ("answer/", {"asked": saved["asked"], "choice": "grapple"})
        if saved["scene"]["state"].get("grips"):
            return "act/", self.party.bruna_on_ogre("release", key=f"release-{new_key()}")
        return "act/", self.party.bruna_on_ogre("hold", follow="grapple", key=f"hold-{new_key()}")


def check_whole(saved, hands):
    """Every acknowledged form is there once, and the scene is just what the log says."""
    keys = Counter(key for key, _ in saved["entries"])
    acknowledged = [fields for hand in hands for fields in hand.acknowledged]
    assert all(keys[fields["key"]] == 1 for fields in acknowledged if "key" in fields)
    assert not saved["waiting"] or saved["asked"] not in {fields.get("asked") for fields in acknowledged}
    kinds = Counter(key.split("-")[0] for key in keys)
    assert sum(fields.get("damage", 0) for _, fields in saved["scene"]["creatures"]) == kinds["wound"]
    assert len(saved["scene"]["state"].get("grips", [])) == kinds["hold"] - kinds["release"]
    assert saved["depth"] == kinds["wound"] + kinds["hold"] + kinds["release"]
    endings = [events[-1]["text"] for key, events in saved["entries"] if key.startswith("hold")]
    assert sum("grapple" not in ending for ending in endings) == bool(saved["waiting"])


def dice_of(row):
    return [each.text for each in row.all("i")]


def check_dice_stand(screen):
    """Whatever a row once showed, it still begins with."""
    for row in screen.arrivals:
        if row["id"].startswith("log-"):
            shown = dice_of(row)
            assert dice_of(screen.holders["log"][row["id"]])[: len(shown)] == shown


@pytest.mark.parametrize("kills", [3, pytest.param(100, marks=pytest.mark.long)])
def test_a_killed_server_loses_nothing(server, kills):
    chance, party = random.Random(kills), Party(server)
    wrestling, ann = Wrestling(party), party.join("Ann", "Bruna")
    numbers = count(1)
    wrestler, *_ = hands = [
        Hand(party, party.gm, wrestling),
        Hand(party, party.gm, lambda: ("gm/hit-points/", party.wounding | {"key": f"wound-{new_key()}"})),
        Hand(party, ann, lambda: ("say/", numbered_roll(next(numbers)))),
    ]
    seen = Counter()
    with party.screen(party.gm) as screen, ThreadPoolExecutor() as pool:
        for kill in range(kills):
            wrestling.stops_at_question = kill % 3 == 1
            before = len(wrestler.acknowledged)
            playing = [pool.submit(hand.play) for hand in hands]
            if wrestling.stops_at_question:
                playing[0].result()
                screen.until(lambda: screen.holders["question-holder"])
            else:
                wait_for(lambda: len(wrestler.acknowledged) > before or playing[0].done(), "play to begin")  # noqa: B023
            time.sleep(chance.uniform(0, 0.4))
            server.kill()
            for each in playing:
                each.result()
            screen.until_closed()
            assert "Traceback" not in server.output

            server.start()
            saved = party.saved()
            check_whole(saved, hands)
            screen.connect()
            check_dice_stand(screen)
            if saved["waiting"]:
                assert screen.holders["question-holder"]
                assert dice_of(max(holds(screen), key=lambda row: row["data-rank"]))
                seen["open questions"] += 1
            unanswered = {hand.unanswered[1].get("key") for hand in hands if hand.unanswered}
            seen["saved but unanswered"] += len(unanswered & dict(saved["entries"]).keys())

        for hand in hands:
            if hand.unanswered:
                hand.post()
        if party.saved()["waiting"]:
            party.do(party.gm, "answer/", asked=party.saved()["asked"], choice="grapple")
        saved = party.saved()
        check_whole(saved, hands)
        screen.check_converges()
        check_dice_stand(screen)

    sent = {fields["key"] for hand in hands for fields in hand.acknowledged if "key" in fields}
    assert dict(saved["entries"]).keys() == sent
    assert seen["open questions"] >= kills // 3
    print(f"{kills} kills, {len(sent)} acknowledged forms, {dict(seen)}")


def holds(screen):
    return [row for row in screen.holders["log"].values() if "gets hold of" in row.text]
