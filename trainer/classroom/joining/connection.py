"""Whether other devices can reach this server, and whether one has."""

import ipaddress
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlsplit

from flask import request
from sqlalchemy.exc import IntegrityError

from trainer.classroom.tables.classes import Contact
from trainer.core import address, clock
from trainer.core.settings import Settings
from trainer.core.site import db, site, writing

#: After this long, the laptop may be on another network that gives out the same addresses.
_PROVES_FOR = timedelta(hours=8)
_NOTED_EVERY = timedelta(minutes=5)


@dataclass(frozen=True)
class Reach:
    #: The address to give to pupils, if there is one.
    url: str | None
    #: This computer's other addresses, in case that one is on the wrong network.
    other_urls: list[str]
    #: Started without --lan, so it listens to this computer alone.
    private: bool
    #: It has a public address, so it is taken to stay on for homework.
    permanent: bool
    #: A proxy on this computer is not trusted, so every visitor seems to be this computer.
    masked: bool
    port: int
    contact: Contact | None


def reach() -> Reach:
    settings, url = site().settings, address.shared_url()
    everywhere = settings.host == address.EVERY_INTERFACE and not settings.public_url
    urls = address.network_urls(settings.port) if everywhere else []
    contact = db().get(Contact, 1)
    if contact and not (url and _still_holds(contact, [url, *urls])):
        contact = None
    return Reach(
        url=url,
        other_urls=[other for other in urls if other != url],
        private=url is None and address.is_loopback(settings.host),
        permanent=bool(settings.public_url),
        masked=_masked(settings),
        port=settings.port,
        contact=contact,
    )


def link_to(path: str) -> str:
    """For a card, a screen or a colleague. If no other device can connect, as this browser does."""
    return (address.shared_url() or request.host_url.rstrip("/")) + path


def _masked(settings: Settings) -> bool:
    if not settings.public_url or settings.proxies:
        return False
    if address.is_loopback(settings.host):
        return True
    # A request for a port that this server does not listen on has been passed on.
    passed_on = not request.host.endswith(f":{settings.port}") and settings.port != 80
    return passed_on and address.is_loopback(request.remote_addr or "")


def note_contact() -> None:
    """Call when a page is opened."""
    visitor = request.remote_addr or ""
    if address.is_loopback(visitor) or not (url := address.shared_url()):
        return
    last, now = db().get(Contact, 1), clock.now()
    if last and last.url == url and now - last.at < _NOTED_EVERY:
        return
    # The teacher trying the address on this same computer proves nothing.
    if visitor in (urlsplit(own).hostname for own in (url, *address.network_urls(0))):
        return
    try:
        with writing() as session:
            session.merge(Contact(id=1, url=url, at=now))
    except IntegrityError:
        pass  # Another process noted one first.


def _still_holds(contact: Contact, urls: list[str]) -> bool:
    if clock.now() - contact.at > _PROVES_FOR:
        return False
    try:
        ipaddress.ip_address(urlsplit(contact.url).hostname or "")
    except ValueError:
        return True  # A name follows the computer.
    return contact.url in urls
