"""What a host sees of those who want to come in, and of the invitation."""

from msgspec import Struct

from mastermind_qt.protocol.commands import Remove
from mastermind_qt.view.values.buttons import Button


class KnockView(Struct, frozen=True):
    number: int
    name: str
    headline: str
    detail: str
    admit_label: str
    as_new_label: str
    """Empty unless letting them in gives them the seat of a player who is away."""
    refuse_label: str


class WatcherView(Struct, frozen=True):
    number: int
    name: str
    remove_label: str


class AdmissionView(Struct, frozen=True):
    waiting: tuple[int, ...] = ()
    """The number of every knock, the oldest first. A later knock has a higher number."""
    knocks: tuple[KnockView, ...] = ()
    """Those whose names may be shown."""
    unnamed: str = ""
    """How many others there are. During a party's round, a name is shown only on request."""
    need_a_look: tuple[int, ...] = ()
    """Those of the others who were removed, or would get a seat. Admitting first shows them."""
    reveal_label: str = ""
    summary: str = ""
    """All the knocks in one sentence."""
    watchers_title: str = ""
    watchers: tuple[WatcherView, ...] = ()
    removals: dict[str, Remove] = {}
    """By each name that a host may type."""

    @property
    def count(self) -> int:
        return len(self.waiting)


class InvitationView(Struct, frozen=True):
    title: str = ""
    code: str = ""
    """Empty until it has been made, and the relay has been reached."""
    text: str = ""
    problem: str = ""
    buttons: tuple[Button, ...] = ()
