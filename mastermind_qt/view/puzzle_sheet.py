"""A sheet of puzzles as a PDF, with the answers on its last page. It is all black on white.

It needs a `QGuiApplication`, for its fonts.
"""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import (
    QBuffer,
    QIODevice,
    QLocale,
    QMarginsF,
    QPointF,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPageSize, QPainter, QPdfWriter, QPen

from mastermind_qt._locate import resource
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.sharing.numbers import puzzle_tag
from mastermind_qt.runtime.puzzles import SHEET, Made
from mastermind_qt.view.notebook import in_heading
from mastermind_qt.view.words.puzzles import full_title, one_answer_text
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import (
    code_names,
    code_rules_text,
    legend,
    rules_name,
)

_Align = Qt.AlignmentFlag
_DOTS_AN_INCH = 254  # So that all sizes are in tenths of a millimetre.
_MARGIN, _HEAD, _GAP, _PAD, _NUMBER = 140, 250, 50, 36, 30
_COLUMNS = 2
_BLACK, _WHITE, _GREY = QColor("black"), QColor("white"), QColor(130, 130, 130)


def sheet_pdf(puzzles: Sequence[Made]) -> bytes:
    """For at most `SHEET` puzzles of one set of rules."""
    if "Inter" not in QFontDatabase.families():
        for path in resource("fonts").glob("*.otf"):
            QFontDatabase.addApplicationFont(str(path))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DOTS_AN_INCH)
    writer.setCreator("Mastermind")
    writer.setTitle(full_title(puzzles[0].puzzle))
    page = QRectF(0, 0, writer.width(), writer.height()) - QMarginsF(*(_MARGIN,) * 4)
    with QPainter(writer) as painter:
        sheet = _Sheet(painter, puzzles)
        sheet.draw_puzzles(page)
        writer.newPage()
        sheet.draw_answers(page)
    return bytes(buffer.data().data())


class _Sheet:
    def __init__(self, painter: QPainter, puzzles: Sequence[Made]) -> None:
        self._painter, self._puzzles = painter, puzzles
        self._rules = puzzles[0].puzzle.rules

    def draw_puzzles(self, page: QRectF) -> None:
        rules, (left, top) = self._rules, (page.left(), page.top())
        self._text(QRectF(left, top, page.width(), 80), rules_name(rules), 64, strong=True)
        keys = rules.format(tuple(range(rules.symbols)))
        symbols = translate("Sheet", "Symbols: {keys}").format(keys=" ".join(keys))
        about = f"{one_answer_text()}. {code_rules_text(rules)}. {symbols}"
        self._text(QRectF(left, top + 90, page.width(), 50), about, 32)
        for place, meaning in enumerate(legend(replace(rules, digits=True))):
            x = left + place * (page.width() + _GAP) / _COLUMNS
            self._mark(QPointF(x + 16, top + 180), 16, exact=not place)
            self._text(QRectF(x + 50, top + 155, page.width() / 2 - 80, 50), meaning, 32)
        width = (page.width() + _GAP) / _COLUMNS
        height = (page.height() - _HEAD + _GAP) / (SHEET // _COLUMNS)
        for index, made in enumerate(self._puzzles):
            row, column = divmod(index, _COLUMNS)
            x, y = left + column * width, top + _HEAD + row * height
            self._puzzle(QRectF(x, y, width - _GAP, height - _GAP), made)

    def draw_answers(self, page: QRectF) -> None:
        left, top, rules = page.left(), page.top(), self._rules
        title = translate("Sheet", "Answers")
        self._text(QRectF(left, top, page.width(), 80), title, 64, strong=True)
        for index, made in enumerate(self._puzzles):
            y = top + 160 + index * 200
            self._text(QRectF(left, y, 600, 90), full_title(made.puzzle), 38, strong=True)
            self._code(QPointF(left + 620, y), 90, rules.format(made.code))
            names = "" if rules.digits else code_names(rules, made.code)
            self._text(QRectF(left + 628, y + 95, page.width() - 628, 45), names, 30)
        how = translate(
            "Sheet", "For a proof, type a puzzle's number into the game, such as {tag}."
        )
        foot = QRectF(left, top + 200 + len(self._puzzles) * 200, page.width(), 50)
        self._text(foot, how.format(tag=puzzle_tag(self._puzzles[0].puzzle)), 32)

    def _puzzle(self, frame: QRectF, made: Made) -> None:
        painter, rules = self._painter, self._rules
        painter.setPen(QPen(_BLACK, 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(frame, 20, 20)
        room = frame - QMarginsF(*(_PAD,) * 4)
        head = QRectF(room.left(), room.top() - 10, room.width(), 56)
        self._text(head, full_title(made.puzzle), 36, strong=True)
        self._text(head, puzzle_tag(made.puzzle), 22, align=_Align.AlignRight)
        room.setTop(head.bottom() + 16)
        room.setLeft(room.left() + _NUMBER)
        # The clues, the answer's row and the gap above it; the pegs, the marks and the notebook.
        across = 1.9 * rules.holes + 2.1
        pitch = min(100, room.height() / (len(made.clues) + 1.3), room.width() / across)
        for row, (guess, marks) in enumerate(made.clues):
            corner = room.topLeft() + QPointF(0, row * pitch)
            self._text(QRectF(corner.x() - _NUMBER, corner.y(), _NUMBER, pitch), str(row + 1), 24)
            self._code(corner, pitch, rules.format(guess))
            self._marks(corner + QPointF((rules.holes + 0.15) * pitch, pitch / 2), pitch, marks)
        answer = room.topLeft() + QPointF(0, (len(made.clues) + 0.3) * pitch)
        painter.setPen(QPen(_BLACK, 3))
        painter.drawLine(
            answer - QPointF(0, 0.15 * pitch), answer + QPointF(rules.holes * pitch, -0.15 * pitch)
        )
        self._code(answer, pitch, " " * rules.holes)
        room.setLeft(room.left() + (1.4 * rules.holes + 0.5) * pitch)
        self._notebook(room)

    def _notebook(self, room: QRectF) -> None:
        """An empty grid of symbols by holes, to work in."""
        painter, rules = self._painter, self._rules
        headings = [
            in_heading(),
            *map(str, range(1, rules.holes + 1)),
        ]
        cell = min(62, room.width() / (len(headings) + 1), room.height() / (rules.symbols + 0.6))
        left = room.right() - len(headings) * cell
        for column, heading in enumerate(headings):
            head = QRectF(left + column * cell, room.top(), cell, 0.6 * cell)
            self._text(head, heading, 0.4 * cell, align=_Align.AlignHCenter)
        for symbol in range(rules.symbols):
            y = room.top() + (symbol + 0.6) * cell
            key = rules.format((symbol,))
            self._text(
                QRectF(left - cell, y, cell, cell), key, 0.55 * cell, align=_Align.AlignHCenter
            )
            painter.setPen(QPen(_GREY, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for column in range(len(headings)):
                painter.drawRect(QRectF(left + column * cell, y, cell, cell))

    def _code(self, corner: QPointF, pitch: float, keys: str) -> None:
        """Squares, so that no peg is taken for a white mark."""
        for hole, key in enumerate(keys):
            box = QRectF(corner.x() + hole * pitch, corner.y(), pitch, pitch)
            box -= QMarginsF(*(0.07 * pitch,) * 4)
            self._painter.setPen(QPen(_BLACK, 3))
            self._painter.setBrush(Qt.BrushStyle.NoBrush)
            self._painter.drawRoundedRect(box, 0.16 * pitch, 0.16 * pitch)
            self._text(box, key, 0.55 * pitch, strong=True, align=_Align.AlignHCenter)

    def _marks(self, left: QPointF, pitch: float, marks: Marks) -> None:
        step = 0.4 * pitch
        for place in range(sum(marks)):
            centre = left + QPointF((place + 0.5) * step, 0)
            self._mark(centre, 0.4 * step, exact=place < marks.exact)
        if not sum(marks):
            self._text(QRectF(left.x(), left.y() - pitch / 2, pitch, pitch), "—", 0.4 * pitch)

    def _mark(self, centre: QPointF, radius: float, *, exact: bool) -> None:
        self._painter.setPen(QPen(_BLACK, 3))
        self._painter.setBrush(_BLACK if exact else _WHITE)
        self._painter.drawEllipse(centre, radius, radius)

    def _text(
        self,
        box: QRectF,
        text: str,
        size: float,
        *,
        strong: bool = False,
        align: Qt.AlignmentFlag = _Align.AlignLeft,
    ) -> None:
        """Smaller than `size` if it would not fit."""
        painter, font = self._painter, QFont("Inter")
        font.setWeight(QFont.Weight.DemiBold if strong else QFont.Weight.Normal)
        font.setPixelSize(round(size))
        painter.setFont(font)
        if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
            font.setPixelSize(int(size * box.width() / width))
            painter.setFont(font)
        painter.setPen(_BLACK)
        painter.drawText(box, align | _Align.AlignVCenter, text)
