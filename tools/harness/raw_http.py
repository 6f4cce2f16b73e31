"""HTTP on plain sockets, so that thousands of clients take little from the server beside them."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from typing import Any

_LONGEST_IDLE = 50  # seconds; later, the server may hang up just as a request is sent


class Line:
    """One connection to this computer, kept open between requests. It sends its token both ways."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token = port, token
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def request(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        """The status, and the reply: parsed if it is JSON. After an error it connects anew."""
        try:
            reader, status, head = await self._send(method, path, body)
            if b"transfer-encoding: chunked" in head:
                content = b"".join([chunk async for chunk in _chunks(reader)])
            else:
                length = head.partition(b"content-length: ")[2].split()
                content = await reader.readexactly(int(length[0]) if length else 0)
        except BaseException:
            self.close()
            raise
        return status, json.loads(content) if content and b"application/json" in head else content

    async def ok(self, method: str, path: str, body: object = None) -> Any:
        status, reply = await self.request(method, path, body)
        assert status < 300, (method, path, status, reply)
        return reply

    async def events(self, path: str) -> AsyncIterator[Any]:
        """Until the server ends the stream."""
        try:
            reader, status, _ = await self._send("GET", path, None)
            assert status == 200, (path, status)
            async for chunk in _chunks(reader):
                if chunk.startswith(b"data:"):
                    yield json.loads(chunk[5:])
        finally:
            self.close()

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _send(
        self, method: str, path: str, body: object
    ) -> tuple[asyncio.StreamReader, int, bytes]:
        idle, self._used_at = time.monotonic() - self._used_at, time.monotonic()
        if not self._streams or self._streams[0].at_eof() or idle > _LONGEST_IDLE:
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        text = "" if body is None else json.dumps(body)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.token}\r\n"
            f"Cookie: wordkiln-game={self.token}; wordkiln-member={self.token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        return reader, int(head[9:12]), head


async def _chunks(reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
    while True:
        size = int(await reader.readuntil(b"\r\n"), 16)
        chunk = await reader.readexactly(size + 2)
        if not size:
            return
        yield chunk[:-2]
