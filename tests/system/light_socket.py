"""A WebSocket client for JSON over loopback, light enough that one process holds 12,000."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from typing import Any, cast

from pretender import PING, PONG, TEXT

Listener = Callable[["WebSocket", Any], None]


class WebSocket(asyncio.Protocol):
    def __init__(self, path: str, hear: Listener) -> None:
        self._path, self._hear = path, hear
        self._unread = b""
        self._is_upgraded = False

    @staticmethod
    async def open(port: int, path: str, hear: Listener) -> WebSocket:
        connect = asyncio.get_running_loop().create_connection
        return (await connect(lambda: WebSocket(path, hear), "127.0.0.1", port))[1]

    def send(self, message: object) -> None:
        self._send_frame(TEXT, json.dumps(message).encode())

    def is_open(self) -> bool:
        return self._is_upgraded and not self._transport.is_closing()

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(
            f"GET {self._path} HTTP/1.1\r\nHost: bench\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def data_received(self, data: bytes) -> None:
        self._unread += data
        if not self._is_upgraded and b"\r\n\r\n" in self._unread:
            head, self._unread = self._unread.split(b"\r\n\r\n", 1)
            assert b" 101 " in head, head
            self._is_upgraded = True
        while self._is_upgraded and len(self._unread) >= 2:
            kind, length = self._unread[:2]
            start, length = (2, length) if length < 126 else (4, int.from_bytes(self._unread[2:4]))
            if len(self._unread) < start + length:
                return
            body, self._unread = self._unread[start:][:length], self._unread[start + length :]
            if kind == PING:
                self._send_frame(PONG, body)
            elif kind == TEXT:
                self._hear(self, json.loads(body))

    def _send_frame(self, kind: int, body: bytes) -> None:
        length = bytes([0x80 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
        self._transport.write(bytes([kind]) + length + bytes(4) + body)
