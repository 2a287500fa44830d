"""What a screen reader is told of the game screen, found by comparing each view with the last."""

from collections.abc import Callable, Iterable, Iterator

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.models.speech import sentences
from mastermind_qt.view.cues import Cue
from mastermind_qt.view.notebook import change_sentence
from mastermind_qt.view.values.game import GameView, Scene
from mastermind_qt.view.words.actions import action_key
from mastermind_qt.view.words.pages.titles import copied_text
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import labelled

_LINES_READ_BACK = 3


class Announcer:
    def __init__(self, say: Callable[[str], None], sound: Callable[[list[Cue]], None]) -> None:
        self._speak, self._sound = say, sound
        self._view = GameView()
        self._clock_said = False
        self._last_line_said = 0
        self._row_said: int | None = None

    def instruction(self, view: GameView) -> str:
        """As much of it as is worth a player's time, for the window to say. Ask before `follow`."""
        return view.brief if _which_board(view) == _which_board(self._view) else view.instruction

    def follow(self, view: GameView) -> None:
        """Say what has come into sight: a board that has rows already, or new words beside it."""
        before, self._view, news = self._view, view, []
        self._say_events(before, view)
        if _which_board(view) != _which_board(before):
            self._row_said, self._clock_said = None, False
            news += [view.board.caption if view.board else "", *_rows(view)]
        elif len(_rows(view)) != len(_rows(before)):
            self._row_said = None
        if (
            view.clock
            and view.clock.running
            and view.action is Action.CHECK
            and not self._clock_said
        ):
            self._clock_said = True
            news.append(view.clock.spoken)
        said = set(_words(before))
        news += [each for each in _words(view) if each not in said]
        # Only once, since it counts the seconds.
        if view.link and not (before.link and before.link.text):
            news.append(view.link.text)
        # The window says the instruction itself.
        self._say(each for each in news if each.rstrip(".") != view.instruction.rstrip("."))

    def say_all(self, draft: str) -> None:
        """The clock comes first, since the rest may take longer than is left."""
        view = self._view
        parts = [
            view.clock.spoken if view.clock else "",
            view.link.text if view.link else "",
            view.instruction,
            view.board.caption if view.board else "",
            *_rows(view),
            draft if view.panel.has_tray else "",
            view.panel.reason,
            *_words(view),
        ]
        if view.coach:
            parts += view.coach.headline, view.coach.text
        if view.result:
            parts += (
                *view.result.badges,
                view.result.lesson,
                view.result.remark,
                view.result.standing,
            )
        parts += (each.spoken for each in view.others)
        if ending := view.ending:
            parts += (
                ending.text,
                *(p.spoken for p in ending.players),
                *(b.spoken for b in ending.boards),
            )
        if (wall := view.wall) and wall.leaders:
            parts.append(labelled(wall.standings_title, wall.standings))
        if wall and view.scene in (Scene.WALL, Scene.ARRIVALS):
            parts += (each.spoken for each in wall.tiles)
        if view.chat:
            parts += (each.spoken for each in view.chat.lines[-_LINES_READ_BACK:])
        self._say(parts)

    def say_row(self, by: int) -> None:
        """One row at a time, from the last upwards."""
        rows = _rows(self._view)
        at = len(rows) if self._row_said is None else self._row_said
        self._row_said = max(0, min(at + by, len(rows) - 1))
        self._say(rows[self._row_said : self._row_said + 1])

    def _say_events(self, before: GameView, view: GameView) -> None:
        """Each of these is said by itself, even if the same words have been said before."""
        old, new = (each.notebook and each.notebook.notes for each in (before, view))
        if old and new and old is not new:
            self._say([change_sentence(view.rules, old, new)])
        if (coach := view.coach) and before.coach and coach.hints != before.coach.hints:
            self._say([coach.headline, coach.text])
        if (puzzle := view.puzzle) and puzzle.badge != (before.puzzle and before.puzzle.badge):
            self._say([puzzle.proof_title, puzzle.badge, puzzle.headline, puzzle.text])
        if before.working and not view.working:
            if result := view.result:
                self._say([result.rating.spoken, *result.badges, result.lesson, result.remark])
            self._say([view.ending.text] if view.ending else [])
        if view.clock and view.clock.warning and not (before.clock and before.clock.warning):
            self._speak(view.clock.spoken)
            self._sound([Cue.HURRY])
        for line in view.chat.lines if view.chat else ():
            if line.number > self._last_line_said and not line.own:
                self._last_line_said = line.number
                self._speak(line.spoken)
                self._sound([Cue.NOTE])

    def _say(self, parts: Iterable[str]) -> None:
        if text := sentences(parts):
            self._speak(text)


def _which_board(view: GameView) -> object:
    return view.board.number if view.board else view.cover


def _rows(view: GameView) -> list[str]:
    return (
        [row.spoken for row in view.board.played] if view.board and view.scene is Scene.PLAY else []
    )


def _words(view: GameView) -> Iterator[str]:
    """Of a party's standings only the first few, since there may be forty."""
    panel, wall, link = view.panel, view.wall, view.link
    if wall and view.scene is Scene.ARRIVALS:
        yield from (wall.headline, wall.terms, wall.explanation)
    elif wall and view.scene in (Scene.WALL, Scene.PODIUM):
        yield from (wall.headline, wall.leaders and labelled(wall.standings_title, wall.leaders))
    address = view.addresses.rows[0].label if view.addresses else ""
    if ending := view.ending:
        scores = ", ".join(f"{each.name} {each.score}" for each in ending.players)
        yield from (ending.headline, scores, ending.record)
    elif not view.result:  # That speaks for itself, once it is rated.
        in_lobby = view.scene in (Scene.LOBBY, Scene.ARRIVALS)
        yield from (panel.headline, panel.text, address * in_lobby, panel.aside)
    if coach := view.coach:
        yield from (coach.lesson_text, coach.count and labelled(coach.count_title, coach.count))
        yield "\n".join(each.spoken for each in coach.codes)
    if view.board:
        yield view.board.missed_code
    if view.scores:
        yield view.scores.round
        yield ", ".join(f"{each.name} {each.score}" for each in view.scores.sides if each.score)
        yield view.scores.stake
    if view.codes_left:
        yield view.codes_left.sentence
    if (admission := view.admission) and admission.waiting:
        first = admission.knocks[0] if admission.knocks else None
        yield from (first.headline, first.detail) if first else ()
        yield admission.summary if admission.count > 1 or not first else ""
        yield translate("Voice", "Press {key} to let in").format(key=action_key(Action.ADMIT))
    if view.addresses:
        yield view.addresses.advice
    if view.invitation and view.scene in (Scene.LOBBY, Scene.ARRIVALS):
        yield from (" ".join(view.invitation.code), view.invitation.problem)
    if link and link.request:
        yield link.request
        if view.is_open(Action.PAUSE):
            yield translate("Voice", "Press {key} to agree").format(key=action_key(Action.PAUSE))
    yield from (panel.caution, copied_text() * view.copied)
    if not (panel.has_tray or panel.has_counts or (view.copied and address)):
        for button in panel.buttons:
            if button.look == "primary" and button.usable:
                text = translate("Voice", "Press Enter for: {button}")
                yield text.format(button=button.label.strip("⏎ "))
