import QtQuick
import "../controls"

// The sizes that a board's rows share, chosen so that any board fits the width.
QtObject {
    required property real width
    required property real height
    required property int holes
    required property int rows
    required property bool digits
    required property bool editable

    readonly property int rowHeight: Math.max(Theme.px(32), Math.min(Theme.px(56), Math.floor(height / (rows + 1.5))))
    readonly property int numberWidth: Theme.px(30)
    readonly property int editWidth: editable ? Theme.px(34) : 0
    readonly property real markPitch: Math.min(Theme.px(18), rowHeight * (holes <= 5 ? 0.44 : 0.36))
    readonly property int marksWidth: digits ? Theme.px(holes <= 6 ? 116 : 96)
        : markPitch * (holes <= 5 ? holes : Math.ceil(holes / 2)) + Theme.px(holes <= 6 ? 44 : 20)
    readonly property int pitch: Math.max(1, Math.min(rowHeight * 1.16, (width - numberWidth - marksWidth - editWidth) / holes))
    readonly property int pegSize: Math.min(pitch * 0.88, rowHeight * 0.8)
    readonly property int pegsX: (width - holes * pitch - marksWidth - editWidth + numberWidth) / 2
    readonly property int marksX: pegsX + holes * pitch
}
