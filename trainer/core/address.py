"""The address at which other devices reach this server, and its QR code."""

import ipaddress
import re
from urllib.parse import urlsplit

import ifaddr
import segno
from flask import has_request_context, request
from markupsafe import Markup

from trainer.core.settings import Settings
from trainer.core.site import site

EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL = re.compile(
    "^(br-|u?tun|wg|zt)|docker|virt|vbox|vmware|vmnet|veth|bridge|vpn|tailscale", re.I
)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def local_url(settings: Settings) -> str:
    """The address for a browser on this computer."""
    host = {EVERY_INTERFACE: "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return _url(host, settings.port)


def shared_url() -> str | None:
    """The address for other devices, or None if there is none. Follows a change of network."""
    settings = site().settings
    if settings.public_url:
        return settings.public_url
    if is_loopback(settings.host):
        return None
    if settings.host not in (EVERY_INTERFACE, "::"):
        return _url(settings.host, settings.port)
    if has_request_context() and not _is_this_computer(urlsplit(request.host_url).hostname):
        return request.host_url.rstrip("/")
    return next(iter(network_urls(settings.port)), None)


def network_urls(port: int) -> list[str]:
    """This computer's addresses, with the one that a classroom most likely shares first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [_url(host, port) for *_, host in sorted(found)]


def qr_code(url: str, label: str) -> Markup:
    svg = segno.make_qr(url, error="m").svg_inline(
        omitsize=True, light="#fff", border=3, svgclass="qr", lineclass=None
    )
    return Markup(svg).replace(
        Markup("<svg"), Markup('<svg role="img" aria-label="{}"').format(label), 1
    )


def _is_this_computer(host: str | None) -> bool:
    return host is None or host == EVERY_INTERFACE or is_loopback(host)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
