"""Reading the address of a host or server. Nothing is looked up here."""

import ipaddress
import re
import unicodedata
from dataclasses import dataclass

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.protocol.limits import ROOM_LENGTH

DEFAULT_PORT = 21680

_AROUND = " \"'`<>()«»“”‘’*.,;!?"
_SCHEME = r"(?:[a-z][a-z0-9+.-]* ?:)?//"
_LOOKALIKES = str.maketrans("。\\‐–—", "./---")
# The keys for the dot and the colon type a comma, ю and ж in French and Russian layouts.
_IPV4 = re.compile(r"[ .,;_ю-]+".join([r"(\d+)"] * 4) + r"(?:(?:[ :;,#ж-]+|\.(?=\d{4}))(.*))?")


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    room: str = ""

    def __str__(self) -> str:
        """The shortest form that reads back the same."""
        text = self.host
        if self.port != DEFAULT_PORT:
            text = f"[{text}]:{self.port}" if ":" in text else f"{text}:{self.port}"
        return f"{text}/{self.room}" if self.room else text


def parse_address(typed: str) -> Address:
    """Raises a `Refusal` that names what is wrong."""
    text = words.one_line(unicodedata.normalize("NFKC", typed).lower())
    if not text:
        raise Unreadable(Reason.NOTHING_TYPED)
    text = text.translate(_LOOKALIKES).strip(_AROUND)
    # Invisible characters, such as a zero-width joiner, are kept only in the room's name.
    parts = text.split("/")
    has_scheme = re.match(_SCHEME, words.visible(text))
    place, *rooms = parts[2:] if has_scheme else parts
    room = "/".join(rooms)
    place = words.visible(place)
    host, port = _split(place.strip() if rooms else place.strip(_AROUND))
    return Address(_host(host), _port(port), clean_room(room.strip("/ ")))


def clean_room(text: str) -> str:
    room = words.one_line(text.lower())
    if len(room) > ROOM_LENGTH:
        raise Illegal(Reason.ROOM_LENGTH, high=ROOM_LENGTH)
    return room


def _split(place: str) -> tuple[str, str]:
    if bracketed := re.fullmatch(r"\[(.*)\][ :]*(.*)", place):
        return bracketed[1].strip(), bracketed[2]
    if parts := _IPV4.fullmatch(place):
        return words.fold(".".join(parts.groups()[:4])), parts[5] or ""
    if place.count(":") > 1:
        host, _, port = place.partition(" ")
        return host, port
    # If words rather than a port follow the name, the whole text is taken for the name.
    parts = re.fullmatch(r"([^ :;,]*)(?: ?:|[ ;,]+(?=\d|port|порт)|[;,]$)(.*)", place)
    return (parts[1], parts[2]) if parts else (place, "")


def _host(host: str) -> str:
    if re.fullmatch(r"[0-9.]*", host):
        return _ipv4(host)
    try:
        if ":" in host:
            return str(ipaddress.IPv6Address(host))
        name = host.removesuffix(".")
        if re.fullmatch(rb"[\w.-]{1,253}", name.encode("idna")):
            return name
    except ValueError:
        pass
    raise Unreadable(Reason.NOT_AN_ADDRESS, text=words.quoted(host))


def _ipv4(host: str) -> str:
    parts = host.split(".")
    if len(parts) > 4:
        raise Unreadable(Reason.NOT_AN_ADDRESS, text=words.quoted(host))
    if len(parts) < 4 or not all(parts):
        raise Unreadable(Reason.ADDRESS_INCOMPLETE)
    # Leading zeros are dropped: some resolvers would read them as octal.
    parts = [part.lstrip("0") or "0" for part in parts]
    for part in parts:
        if len(part) > 3 or int(part) > 255:
            raise Illegal(Reason.ADDRESS_PART_TOO_LARGE, text=words.quoted(part))
    return ".".join(parts)


def _port(text: str) -> int:
    text = words.fold(re.sub("^[ :,]*(?:port|порт)?[ :=]*", "", text))
    if not text:
        return DEFAULT_PORT
    if not re.fullmatch("[0-9]{1,5}", text) or not 1 <= int(text) <= 65535:
        raise Illegal(Reason.PORT_RANGE)
    return int(text)
