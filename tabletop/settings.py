"""Django's settings. Reading them writes nothing; docs/hosting.md lists the variables."""

import hashlib
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tabletop import limits
from tabletop.server.startup import folder

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
BASE_DIR = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
DATA_DIR = folder.locate()
PUBLIC_URL = os.environ.get("CLINCH_URL", "").rstrip("/")
EXTRA_HOSTS = os.environ.get("CLINCH_HOSTS", "").replace(",", " ").split()
# The command that serves fills in these two.
LISTENING_ON: tuple[str, int] | None = None
CHOSEN_ADDRESS = ""
_DATABASE_URL = os.environ.get("DATABASE_URL", "")
_REDIS_URL = os.environ.get("REDIS_URL", "")

if PUBLIC_URL and f"https://{urlsplit(PUBLIC_URL).netloc}" != PUBLIC_URL:
    sys.exit("CLINCH_URL must start with https:// and have no path, like https://table.example.org")
if _DATABASE_URL and not _DATABASE_URL.startswith(("postgres://", "postgresql://")):
    sys.exit("DATABASE_URL must start with postgresql://. Unset it to use the database in the data folder.")
if _REDIS_URL and not _REDIS_URL.startswith(("redis://", "rediss://", "unix://")):
    sys.exit("REDIS_URL must start with redis://, rediss:// or unix://. Unset it to run as one process.")
if (_DATABASE_URL or _REDIS_URL) and not all(map(find_spec, ["channels_redis", "dj_database_url", "psycopg_pool"])):
    sys.exit("DATABASE_URL and REDIS_URL need Clinch's server extra. In a clone: pip install '.[server]'")

DEBUG = False
SECRET_KEY = folder.secret_key(DATA_DIR)

INSTALLED_APPS = [
    "tabletop.server",
    "tabletop.archive",
    "tabletop.table",
    "tabletop.campaigns",
    "tabletop.campaigns.apps.ClinchAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "tabletop.server.http.middleware.check_host",
    "tabletop.server.http.middleware.check_charset",
    "django.middleware.security.SecurityMiddleware",
    "tabletop.server.http.middleware.CompressText",
    "tabletop.server.http.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tabletop.server.http.middleware.offer_origins",
    "tabletop.server.http.middleware.set_policies",
]
ROOT_URLCONF = "tabletop.urls"
# With no loaders named, Django caches compiled templates.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
USE_I18N = False
TIME_ZONE = "UTC"

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "tabletop.server.backends.sqlite",
        "NAME": DATA_DIR / folder.DATABASE,
        # Writers queue for the lock as they begin, and a commit is on the disk before anyone is told of it.
        # On macOS that takes fullfsync, since a plain fsync leaves it in the drive's cache.
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
if _DATABASE_URL:
    import dj_database_url

    DATABASES["default"] = {**dj_database_url.parse(_DATABASE_URL), "ENGINE": "tabletop.server.backends.postgresql"}
    # Every request has a new thread, so only a pool can reuse connections. It soon stops trying to replace a lost one,
    # because its pauses double and would outlast an outage. The next request starts it again.
    _POOL = {"min_size": 2, "max_size": 16, "timeout": 10, "reconnect_timeout": 5}
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = _POOL

_YEAR = 365 * 24 * 60 * 60
CHANNEL_LAYERS: dict[str, Any] = {
    "default": {"BACKEND": "tabletop.server.backends.memory_layer.MemoryLayer", "CONFIG": {"group_expiry": _YEAR}}
}
if _REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "tabletop.server.backends.redis_layer.RedisLayer",
        "CONFIG": {"hosts": [{"address": _REDIS_URL, "socket_connect_timeout": 2}]},
    }
SHARED = bool(_DATABASE_URL and _REDIS_URL)  # whether several servers may run on one data folder

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "tabletop.server.http.assets.FingerprintedStorage"},
}
MEDIA_ROOT = DATA_DIR / "media"
FILE_UPLOAD_PERMISSIONS = 0o600
# The server has capped every body by the time that Django reads it.
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.UPLOAD_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

# Who gets in

LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# Cookies ignore ports, so these names keep clear of other projects on the host, and the session's of other Clinches.
# A site is known by its public address, or else by its data folder, which may come back on another port.
_SITE = hashlib.sha256(os.fsencode(PUBLIC_URL or DATA_DIR.resolve())).hexdigest()[:8]
_ON_USUAL_PORT = f"https://{urlsplit(PUBLIC_URL).hostname}" == PUBLIC_URL
SESSION_COOKIE_NAME = "clinch_session" if _ON_USUAL_PORT else f"clinch_session_{_SITE}"
CSRF_COOKIE_NAME = "clinch_csrf"  # any Clinch accepts another's, and none replaces it
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SESSION_COOKIE_AGE = _YEAR
# Paths hold tokens. "no-referrer" would also blank the Origin that the CSRF check reads.
SECURE_REFERRER_POLICY = "strict-origin"

if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", *EXTRA_HOSTS, "127.0.0.1", "localhost"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = _YEAR
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    ALLOWED_HOSTS = ["*"]  # the check_host middleware narrows this to the LAN
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain http, browsers ignore it and complain

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"without_tokens": {"()": "tabletop.server.startup.logs.Formatter"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "without_tokens", "level": "WARNING"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    # Beautiful Soup takes an empty file for one that it could not decode, and warns.
    "loggers": {"bs4": {"level": "ERROR"}, "django": {"handlers": []}, "tabletop": {"level": "INFO"}},
}
