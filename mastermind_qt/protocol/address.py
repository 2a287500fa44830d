"""Reading the address of a host or server, or an invitation. Nothing is looked up here."""

import ipaddress
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.game.sharing.friends_code import find_friends_code
from mastermind_qt.game.sharing.invitation import find_invitation, refuse_mistyped
from mastermind_qt.game.sharing.letters import LETTERS
from mastermind_qt.game.sharing.numbers import LONGEST_PASTE
from mastermind_qt.protocol.limits import ROOM_LENGTH

DEFAULT_PORT = 21680

_AROUND = " \"'`<>()«»“”‘’*.,;!?"
_SCHEME = r"(?:[a-z][a-z0-9+.-]* ?:)?//"
_LOOKALIKES = str.maketrans("。\\‐–—", "./---")
# The keys for the dot and the colon type a comma, ю and ж in French and Russian layouts.
_IPV4 = re.compile(r"[ .,;_ю-]+".join([r"(\d+)"] * 4) + r"(?:(?:[ :;,#ж-]+|\.(?=\d{4}))(.*))?")
_CLEARLY_AN_ADDRESS = re.compile(r"\S*(?:[:/]\S*|\.[a-z]{2,3}|\.local)|[\d.:]+ ?/.*")
_FIRST_GROUPS = re.compile(rf"[{LETTERS}]{{5}}(?:[ -][{LETTERS}]{{1,5}})+")
_MORE_THAN_A_NAME_HAS = 14


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    room: str = ""
    invitation: str = ""
    """If it is set, the way leads through the relay, and the other fields mean nothing."""

    def __str__(self) -> str:
        """The shortest form that reads back the same."""
        if self.invitation:
            return self.invitation
        text = self.host if self.port == DEFAULT_PORT else self.with_port
        return f"{text}/{self.room}" if self.room else text

    @property
    def with_port(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def label(self) -> str:
        """For a sentence. Of an invitation it has only the first group, which lets nobody in."""
        return f"{self.invitation.partition('-')[0]}…" if self.invitation else str(self)


def parse_destination(typed: str) -> Address:
    """An address, or an invitation anywhere in a message. Raises a `Refusal`.

    A mistyped invitation must not be taken for the name of a computer, and looked up.
    """
    if invitation := find_invitation(typed):
        return Address("", invitation=invitation)
    if not _CLEARLY_AN_ADDRESS.fullmatch(text := words.fold(typed).strip(_AROUND + "\r\n\t")):
        with suppress(Unreadable):
            if find_friends_code(text[:LONGEST_PASTE]):
                raise Illegal(Reason.IS_A_FRIENDS_CODE)
        refuse_mistyped(text, fewest_letters=_MORE_THAN_A_NAME_HAS)
        if _FIRST_GROUPS.fullmatch(text):
            raise Unreadable(Reason.MISTYPED_INVITATION)
    return parse_address(typed)


def parse_address(typed: str, usual_port: int = DEFAULT_PORT) -> Address:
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
    return Address(_host(host), _port(port) or usual_port, clean_room(room.strip("/ ")))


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


def _port(text: str) -> int | None:
    text = words.fold(re.sub("^[ :,]*(?:port|порт)?[ :=]*", "", text))
    if not text:
        return None
    if not re.fullmatch("[0-9]{1,5}", text) or not 1 <= int(text) <= 65535:
        raise Illegal(Reason.PORT_RANGE)
    return int(text)
