"""Daphne, with Clinch's limits on connections and request bodies."""

import sys

# HTTPS is the proxy's job. Twisted loads its own TLS if it can, which costs 6 MB and a fifth of a second.
sys.modules.setdefault("OpenSSL", None)  # type: ignore[arg-type]
