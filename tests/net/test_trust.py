"""Whom a Tapete believes over https."""

import asyncio
import shutil
import ssl
import subprocess

import pytest

from game.net.client import Client
from game.net.denial import Denied


@pytest.mark.skipif(not shutil.which("openssl"), reason="a certificate must be made")
def test_a_certificate_is_refused_unless_the_system_or_ssl_cert_file_vouches(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=club"
    naming = "-addext subjectAltName=IP:127.0.0.1 -addext extendedKeyUsage=serverAuth"
    files = "-keyout", key, "-out", certificate
    subprocess.run(["openssl", *making.split(), *naming.split(), *files], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b'HTTP/1.1 200 OK\r\nContent-Length: 8\r\n\r\n{"a": 1}')
        writer.close()

    async def ask(name):
        async with await asyncio.start_server(answer, "127.0.0.1", 0, ssl=context) as server:
            port = server.sockets[0].getsockname()[1]
            async with Client(f"https://{name}:{port}") as client:
                try:
                    return await client.ask("")
                except Denied as denied:
                    return denied.cause

    assert asyncio.run(ask("127.0.0.1")) == "certificate"
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert asyncio.run(ask("127.0.0.1")) == {"a": 1}
    assert asyncio.run(ask("localhost")) == "certificate"
