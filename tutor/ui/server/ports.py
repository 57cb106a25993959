"""Taking a port, or saying plainly why it cannot be had."""

import errno
import socket

from tornado import netutil

from tutor.files.faults import BadInput, Fault, quoted


def listen(host: str, port: int) -> list[socket.socket]:
    try:
        return netutil.bind_sockets(port, host)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            cause = f"port {port} is in use. If the tutor is running already, use that one; or choose another port"
            raise BadInput([Fault("--port", cause)]) from None
        if code == errno.EACCES:
            raise BadInput([Fault("--port", f"you may not listen on port {port}; choose one above 1023")]) from None
        raise BadInput([Fault("--host", f"{quoted(host)} is not an address of this computer")]) from None
