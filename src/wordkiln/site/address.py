"""Where `play` listens, and the addresses at which other devices can reach it."""

import errno
import hashlib
import ipaddress
import socket

LOOPBACK = "127.0.0.1"
# Clear of well-known services, and of the ports that systems hand out themselves.
_STEADY_PORTS = range(20_000, 32_000)
_PORTS_TO_TRY = 50
# Windows reserves blocks of ports, and refuses them as it would a forbidden one.
_TAKEN = (errno.EADDRINUSE, errno.EACCES)
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "bridge")


def steady_port(name: str) -> int:
    """A browser keeps a game's history under its port, so a game must always get the same."""
    digest = hashlib.sha256(name.encode(errors="replace")).digest()
    return _STEADY_PORTS[int.from_bytes(digest) % len(_STEADY_PORTS)]


def listen(host: str, port: int) -> socket.socket:
    """On `port` or, when that is taken, on the next free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65_536)):
        try:
            return socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno not in _TAKEN:
                raise
    return socket.create_server((host, 0), family=family)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_address(bound: str) -> str:
    """How this computer's browser reaches a server bound to `bound`."""
    return {"0.0.0.0": LOOPBACK, "::": "::1"}.get(bound, bound)


def shared_addresses(bound: str) -> list[str]:
    """How other devices reach it, likeliest first. Asks the system; sends nothing."""
    address = ipaddress.ip_address(bound)
    if not address.is_unspecified:
        return [] if address.is_loopback else [bound]
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for held in adapter.ips:
            own = ipaddress.ip_address(held.ip if isinstance(held.ip, str) else held.ip[0])
            if own.version == address.version and not (own.is_loopback or own.is_link_local):
                ranked.append((virtual, not own.is_private, str(own)))
    return [own for _, _, own in sorted(ranked)]
