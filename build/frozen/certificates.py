"""Points the bundled OpenSSL at the system's certificates, not at those where it was built.

Python finds Windows' own by itself.
"""

import os
import sys

_BUNDLES = (
    "/etc/ssl/certs/ca-certificates.crt",  # Debian, Ubuntu and Arch
    "/etc/pki/tls/certs/ca-bundle.crt",  # Fedora
    "/etc/ssl/ca-bundle.pem",  # openSUSE
    "/etc/ssl/cert.pem",  # macOS
)

if sys.platform != "win32" and (_bundle := next(filter(os.path.exists, _BUNDLES), None)):
    os.environ.setdefault("SSL_CERT_FILE", _bundle)
