"""Finds which user of this machine a loopback connection comes from. It works only on Linux."""

from __future__ import annotations

import ipaddress
import os
import socket
import struct
import sys

Address = tuple[str, int]

# From linux/netlink.h, sock_diag.h and inet_diag.h.
_NETLINK_SOCK_DIAG, _SOCK_DIAG_BY_FAMILY, _NLM_F_REQUEST = 4, 20, 1
_ANY = 0xFFFFFFFF
_UID_AT = 80  # the offset of the uid in the kernel's reply


def is_another_user(client: Address | None, server: Address | None) -> bool:
    """Root is let in: it can read the database anyway, and port forwarders run as root."""
    if sys.platform != "linux" or not (client and server):
        return False
    return user_at(client, server) not in (None, 0, os.getuid())


def user_at(client: Address, server: Address) -> int | None:
    """The owner of the client's socket, or None if the kernel does not know it."""
    try:
        hosts = [ipaddress.ip_address(host).packed for host, _ in (client, server)]
        family = socket.AF_INET if len(hosts[0]) == 4 else socket.AF_INET6
        query = struct.pack("=BBxxI", family, socket.IPPROTO_TCP, _ANY)
        query += struct.pack("!HH16s16sIII", client[1], server[1], *hosts, 0, _ANY, _ANY)
        header = struct.pack("=IHHII", 16 + len(query), _SOCK_DIAG_BY_FAMILY, _NLM_F_REQUEST, 0, 0)
        with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_SOCK_DIAG) as kernel:
            kernel.send(header + query)
            answer = kernel.recv(1024, socket.MSG_DONTWAIT)
    except (OSError, ValueError):
        return None
    if struct.unpack_from("=H", answer, 4)[0] != _SOCK_DIAG_BY_FAMILY:
        return None
    user, inode = struct.unpack_from("=II", answer, _UID_AT)
    return user if inode else _ANY  # a socket that is already closed shows as root's
