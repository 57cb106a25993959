"""A reverse proxy to a port of 127.0.0.1, which can also stand for a network that fails."""

import asyncio
import re
import threading
from contextlib import contextmanager, suppress

from tests.browser.harness import wait_until


class Proxy:
    def __init__(self, target, keep_host):
        self._target, self._keep_host = target, keep_host
        self.port = None
        self.down = False
        """While true, every connection is closed."""
        self.losing = False
        """While true, what the browser sends over a WebSocket goes nowhere."""
        self.done = False
        self._writers = set()

    def _request(self, data):
        if self._keep_host:
            return data
        return re.sub(rb"\r\nHost: (\S+)", rb"\r\nHost: 127.0.0.1:%d\r\nX-Forwarded-Host: \1" % self._target, data)

    async def _pipe(self, reader, writer, change):
        self._writers.add(writer)
        is_socket = False
        with suppress(OSError):
            while (data := await reader.read(65536)) and not self.down:
                if not (is_socket and self.losing):
                    writer.write(change(data))
                    await writer.drain()
                is_socket = is_socket or b"Sec-WebSocket-Key" in data
        writer.close()

    async def _relay(self, reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", self._target)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._pipe(reader, requests, self._request), self._pipe(answers, writer, bytes))

    async def run(self):
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        while not self.done:
            await asyncio.sleep(0.05)
            if self.down:
                self._cut()
        server.close()
        self._cut()  # or the browser would wait for ever on a connection that it has kept open

    def _cut(self):
        while self._writers:
            self._writers.pop().close()


@contextmanager
def proxy(port, keep_host=True):
    front = Proxy(port, keep_host)
    thread = threading.Thread(target=asyncio.run, args=[front.run()], daemon=True)
    thread.start()
    try:
        wait_until(lambda: front.port, "the proxy")
        yield front
    finally:
        front.done = True
        thread.join(10)
