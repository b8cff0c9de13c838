"""The real settings, pointed at a temporary data folder whatever the environment says."""

import atexit
import os
import shutil
import tempfile

for name in ("CLINCH_URL", "CLINCH_HOSTS", "CLINCH_SECRET_KEY", "DATABASE_URL", "REDIS_URL"):
    os.environ.pop(name, None)
# Processes that the tests start inherit this too.
os.environ["CLINCH_DATA"] = tempfile.mkdtemp(prefix="clinch-tests-")
atexit.register(shutil.rmtree, os.environ["CLINCH_DATA"], ignore_errors=True)
if "CLINCH_TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["CLINCH_TEST_DATABASE_URL"]

from tabletop.settings import *  # noqa: E402, F403
from tabletop.settings import DATA_DIR, DATABASES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads lock an in-memory database differently.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
