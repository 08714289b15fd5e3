"""A server as a whole process: it says where it is, and runs until it is told to stop."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

from game.net import limits
from game.net.collector import collect_on_growth
from game.net.room import RoomServices
from game.net.server import Server, ServerOptions


def serve(site: ServerOptions, services: RoomServices) -> None:
    """Raises OSError if it cannot start."""
    logging.basicConfig(format="%(asctime)s tapete: %(message)s")
    _allow_many_files()
    sys.setswitchinterval(0.001)  # Every table waits on the thread that saves.
    asyncio.run(_serve(site, services))


async def _serve(site: ServerOptions, services: RoomServices) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    server = Server(site, services)
    collector = asyncio.create_task(collect_on_growth(server.tables_in_memory))
    try:
        await server.listen()
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(site.addresses[0], site.addresses[0])
        print(f"http://{f'[{address}]' if ':' in address else address}:{server.port}", flush=True)
        await stop.wait()
    finally:
        collector.cancel()
        await server.close()


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 2000
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
