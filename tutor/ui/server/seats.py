"""One seat, with one kernel, for each open page. Every way of losing a seat goes through `Seats.release`."""

import asyncio
import time
from dataclasses import dataclass, field
from uuid import uuid4

from jupyter_client.manager import AsyncKernelManager
from jupyter_server.utils import ApiPath
from tornado.websocket import WebSocketHandler

from tutor.ui.server.kernels import Kernels
from tutor.ui.server.kernelspecs import PYTHON

UNCLAIMED = 20
"""Seconds for which a seat waits for the first word from the page that it was sent."""
AWAY = 600
"""Seconds for which a seat outlives a page that vanished without a word, as when a laptop is shut."""
UNCLAIMED_WHEN_FULL, AWAY_WHEN_FULL = 5, 60
"""Seconds of silence after which a seat goes to someone who is waiting for one."""


@dataclass(eq=False)
class Seat:
    id: str = field(default_factory=lambda: str(uuid4()))
    """Also its kernel's. Only its page is told it."""
    loading: bool = True
    """While its cells run, the request for the page answers for it."""
    claimed: bool = False
    last_heard: float = field(default_factory=time.monotonic)
    sockets: set[WebSocketHandler] = field(default_factory=set)
    changing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while its kernel starts or stops."""

    def delivered(self) -> None:
        self.loading, self.last_heard = False, time.monotonic()

    def hear(self) -> None:
        self.claimed, self.last_heard = True, time.monotonic()

    def silent_for(self, unclaimed: float, claimed: float) -> bool:
        if self.loading or self.sockets:
            return False
        return time.monotonic() - self.last_heard > (claimed if self.claimed else unclaimed)


class Seats:
    def __init__(self, kernels: Kernels, limit: int) -> None:
        self._kernels, self._limit = kernels, limit
        self._taken: dict[str, Seat] = {}

    def find(self, seat_id: str) -> Seat | None:
        return self._taken.get(seat_id)

    async def take(self) -> Seat | None:
        """A new seat, or None if the class is full."""
        for _ in range(15):  # Someone turning the page gives up a seat at about the moment of asking for the next.
            if len(self._taken) < self._limit:
                seat = Seat()
                self._taken[seat.id] = seat
                return seat
            absent = [seat for seat in self._taken.values() if seat.silent_for(UNCLAIMED_WHEN_FULL, AWAY_WHEN_FULL)]
            if absent:
                await self.release(min(absent, key=lambda seat: seat.last_heard))
            else:
                await asyncio.sleep(0.1)
        return None

    async def start_kernel(self, seat: Seat, folder: str, environment: dict[str, str]) -> AsyncKernelManager | None:
        """A new kernel in place of any that the seat has; None if the seat has been released."""
        async with seat.changing:
            await self._stop_kernel(seat)
            if seat.id not in self._taken:
                return None
            path = ApiPath(folder)
            await self._kernels.start_kernel(kernel_id=seat.id, kernel_name=PYTHON, path=path, env=environment)
            kernel: AsyncKernelManager = self._kernels.get_kernel(seat.id)  # type: ignore[assignment]
            return kernel

    async def release(self, seat: Seat) -> None:
        """Free a seat and end its kernel. It may be called more than once, at any moment."""
        self._taken.pop(seat.id, None)
        async with seat.changing:
            await self._stop_kernel(seat)
        for socket in list(seat.sockets):
            socket.close()

    async def _stop_kernel(self, seat: Seat) -> None:
        if seat.id in self._kernels:  # A kernel keeps nothing, and one that hangs would not stop if it were asked.
            await self._kernels.shutdown_kernel(seat.id, now=True)  # type: ignore[no-untyped-call]

    async def sweep(self) -> None:
        """Release the seats whose page or kernel has gone."""
        gone = [seat for seat in list(self._taken.values()) if await self._is_gone(seat)]
        await asyncio.gather(*map(self.release, gone))

    async def _is_gone(self, seat: Seat) -> bool:
        if seat.loading or seat.id not in self._kernels:
            return not seat.loading
        kernel: AsyncKernelManager = self._kernels.get_kernel(seat.id)  # type: ignore[assignment]
        return seat.silent_for(UNCLAIMED, AWAY) or not await kernel.is_alive()

    async def close(self) -> None:
        self._limit = 0
        await asyncio.gather(*map(self.release, list(self._taken.values())))
