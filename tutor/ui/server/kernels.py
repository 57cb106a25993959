"""Jupyter's kernel manager, for kernels that live as long as one page and cannot hold up the server."""

from typing import Any

import zmq
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

SETTINGS = {
    # A new process would know nothing of its page's widgets. The page reloads instead.
    "KernelManager": {"autorestart": False},
    # Visitors work widgets, and run no code.
    "MappingKernelManager": {
        "allowed_message_types": ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]
    },
}


class Kernels(AsyncMappingKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        # Jupyter sends from the event loop, and a send waits for ever if a stranger has taken the kernel's port.
        self.context.setsockopt(zmq.SNDTIMEO, 0)
        self.context.set(zmq.MAX_SOCKETS, self.context.get(zmq.SOCKET_LIMIT))

    def start_watching_activity(self, kernel_id: str) -> None:
        """Seats follow their pages instead. And a kernel that counts as idle is always greeted by a new connection,
        which makes sure that its first messages are heard."""
        self.get_kernel(kernel_id).execution_state = "idle"  # type: ignore[attr-defined]

    def remove_kernel(self, kernel_id: str) -> Any:
        if kernel_id in self:  # Its page may have disconnected while it was stopping, and left sockets buffering.
            self.stop_buffering(kernel_id)  # type: ignore[no-untyped-call]
        return super().remove_kernel(kernel_id)


class WidgetConnection(ZMQChannelsWebsocketConnection):
    """Opens only the two channels that widgets use: on Windows the server can watch no more than 512 sockets."""

    def create_stream(self) -> None:
        for channel in ("iopub", "shell"):
            stream = getattr(self.kernel_manager, f"connect_{channel}")(identity=self.session.bsession)
            stream.channel = channel
            self.channels[channel] = stream
