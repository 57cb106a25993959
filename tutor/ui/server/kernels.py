"""One kernel for each open page, up to a limit."""

import asyncio
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# Voila starts a page's kernel without a way to name it, so the name travels with the request's task.
_reserved: ContextVar[str] = ContextVar("reserved")


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._seats: set[str] = set()

    async def reserve(self, limit: int) -> str | None:
        """Name the kernel that this request will start, or None if there is no room for it."""
        for _ in range(15):  # Someone turning the page gives up a kernel at about the moment of asking for the next.
            if len(self._seats) < limit:
                kernel_id = str(uuid4())
                self._seats.add(kernel_id)
                _reserved.set(kernel_id)
                return kernel_id
            await asyncio.sleep(0.1)
        return None

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        started: str = await super().start_kernel(**{**kwargs, "kernel_id": _reserved.get()})
        return started

    async def release(self, kernel_id: str) -> None:
        """Free a seat and stop its kernel. A page may say goodbye more than once."""
        if kernel_id in self._seats:
            self._seats.remove(kernel_id)
            if kernel_id in self:
                await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        self._seats.discard(kernel_id)
        return super().remove_kernel(kernel_id)
