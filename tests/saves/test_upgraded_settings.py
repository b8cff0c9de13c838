"""A setting that is on in a new campaign does not change how a saved one plays."""

import shutil

from tests.support.archives import FROZEN

SETTINGS = """
print(set(Campaign.objects.values_list("party_lasts", "own_characters", "players_odds", "encounters__fog")))
"""


def test_a_database_from_before_fog_plays_as_it_did(new_server, tmp_path):
    server = new_server(shutil.copytree(FROZEN / "data", tmp_path / "data")).start()
    assert server.python(SETTINGS) == "{(False, False, 'never', False)}"
