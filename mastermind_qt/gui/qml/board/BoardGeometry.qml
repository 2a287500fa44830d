import QtQuick
import "../controls"

// The sizes that a board's rows share, chosen so that any board fits its room.
QtObject {
    required property real width
    required property real height
    required property int holes
    required property int rows
    // How many of them are drawn at their full height. The rest share what is left.
    required property int fullRows
    required property bool digits
    required property bool editable

    readonly property int numberWidth: Theme.px(28)
    readonly property int editWidth: editable ? Theme.px(34) : 0
    readonly property int marksWidth: Theme.px(digits ? 98 : 92)
    // The height that a row may have. During play it leaves room for the code and seven tries,
    // however many have been played, so that the pegs never change size.
    readonly property real fitted: height / (rows === fullRows ? Math.min(rows, 12) + 1.5 : Math.min(rows, 7) + 1.4 + Math.min(5, Math.max(0, rows - 7)) * 0.3)
    readonly property int pitch: Math.max(1, Math.min(Theme.px(58), Math.max(Theme.px(36), fitted * 1.04), (width - numberWidth - marksWidth - editWidth) / holes))
    readonly property int rowHeight: Math.max(Theme.px(34), pitch / 1.04)
    readonly property int secretHeight: rowHeight * 1.15
    readonly property int restHeight: Math.max(Theme.px(14), Math.min(rowHeight * 0.8, (height - secretHeight - Theme.px(10) - fullRows * rowHeight) / Math.max(1, rows - fullRows)))
    readonly property int pegSize: Math.min(pitch * 0.86, rowHeight * 0.84)
    readonly property int pegsX: (width - holes * pitch - marksWidth - editWidth + numberWidth) / 2
    readonly property int marksX: pegsX + holes * pitch + Theme.px(8)
    readonly property int marksHeight: Math.min(pegSize, (marksWidth - Theme.px(12)) / (digits ? 2.3 : 0.12 + 0.44 * Math.ceil(holes / 2)))

    // Rows are many and must line up, so they take their columns from here and have no layouts.
    function pegX(hole: int): int {
        return Math.round(pegsX + (hole + 0.5) * pitch - pegSize / 2);
    }
}
