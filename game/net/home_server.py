"""The server inside a Tapete that has invited people."""

import socket
from pathlib import Path
from typing import NamedTuple

from game.net.addresses import home_addresses
from game.net.codes import PORT, new_token
from game.net.denial import Denied
from game.net.room import RoomServices
from game.net.server import Server, ServerOptions

_LOOPBACK = "127.0.0.1"
_PORTS = range(PORT, PORT + 10)


class HomeServer(NamedTuple):
    server: Server
    key: str  # Known only to this program, so that no guest can open a table.
    addresses: list[str]

    def base(self, address: str = _LOOPBACK) -> str:
        return f"http://{address}:{self.server.port}"


async def open_home(folder: Path, services: RoomServices, last_port: int | None) -> HomeServer:
    """On the last port if it can be had, so that the links still work. Raises Denied."""
    # Windows lists adapters that are unplugged, with the addresses that they last had.
    addresses, key = list(filter(_is_ours, home_addresses())), new_token()
    everywhere = list(dict.fromkeys([_LOOPBACK, *addresses]))
    failure: OSError | None = None
    for port in (last_port or PORT, *_PORTS, 0):
        try:
            server = Server(ServerOptions(folder, everywhere, port, key, home=True), services)
        except OSError as error:
            raise Denied(0, "cannot_host", str(error)) from None
        try:
            await server.listen()
        except OSError as error:
            failure = error
            await server.close()
        else:
            return HomeServer(server, key, addresses)
    raise Denied(0, "cannot_host", str(failure))


def _is_ours(address: str) -> bool:
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True
