pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../controls"

// A board that is only looked at. If its rows do not fit, the latest are in view.
Card {
    id: root

    required property string title
    required property string badge
    required property string tone
    required property list<int> code
    required property list<int> cells
    required property list<int> building
    required property string spoken
    required property string timedOutText
    required property bool digits
    // The diameter of a peg.
    property int size: Theme.px(24)
    // Empty rows are added to make up this many.
    property int fewest: 0
    readonly property int holes: code.length
    readonly property int rows: cells.length / (holes + 2)
    readonly property int inset: Theme.px(10)
    readonly property int heading: Theme.px(24)
    readonly property real pegsWide: holes * 1.14 + (digits ? 2.6 : 0.45 * Math.ceil(holes / 2) + 0.4) + 0.8
    readonly property int widest: (width - 2 * inset) / pegsWide
    readonly property int pitch: Math.round(size * 1.16)
    // The room for a row's number.
    readonly property real indent: size * 0.8

    function heightFor(peg: int, lines: int): int {
        return 2 * inset + heading + Theme.px(7) + (lines + 1) * Math.round(peg * 1.16);
    }

    // The largest peg at which this many rows fit.
    function sizeFor(lines: int): int {
        return Math.min(widest, (height - heightFor(0, 0)) / (lines + 1) / 1.17);
    }

    objectName: "smallBoard"
    visible: holes > 0
    border.color: tone === "good" ? Qt.alpha(Theme.good, 0.55) : Theme.line
    Accessible.role: Accessible.Graphic
    Accessible.name: spoken

    RowLayout {
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: root.inset }
        height: pill.implicitHeight
        spacing: Theme.px(4)

        Label {
            Layout.fillWidth: true
            leftPadding: Theme.px(2)
            elide: Text.ElideRight
            text: root.title
            size: root.size > Theme.px(30) ? 16 : 13
            strong: true
            Accessible.ignored: true
        }

        Pill {
            id: pill
            text: root.badge
            tone: root.tone
        }
    }

    Code {
        id: secret
        anchors { left: list.left; top: parent.top; topMargin: root.inset + root.heading }
        height: root.pitch
        leftPadding: root.indent
        symbols: root.code
        digits: root.digits
        size: root.size
    }

    Rectangle {
        anchors { left: list.left; right: list.right; top: secret.bottom; topMargin: Theme.px(1) }
        height: 1
        color: Theme.line
    }

    ListView {
        id: list
        anchors { top: secret.bottom; bottom: parent.bottom; topMargin: Theme.px(7); bottomMargin: root.inset }
        anchors.horizontalCenter: parent.horizontalCenter
        width: root.size * root.pegsWide
        clip: true
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        spacing: root.pitch - root.size
        model: Math.max(root.fewest, root.rows + (root.building.length > 0))
        onCountChanged: Qt.callLater(positionViewAtEnd)
        onHeightChanged: Qt.callLater(positionViewAtEnd)

        delegate: Item {
            id: row

            required property int index
            readonly property int at: index * (root.holes + 2)
            readonly property bool live: index === root.rows && root.building.length > 0
            readonly property bool timedOut: root.cells[at] === -1

            width: list.width
            height: root.size

            Label {
                anchors { right: pegs.left; rightMargin: root.size * 0.18; verticalCenter: parent.verticalCenter }
                text: row.index + 1
                font.pixelSize: Math.max(7, Math.min(Theme.px(13), root.size * 0.5))
                strong: row.live
                color: row.live ? Theme.accent : row.index < root.rows ? Theme.dim : Theme.faint
                Accessible.ignored: true
            }

            Repeater {
                model: row.index >= root.rows && !row.live ? root.holes : 0

                Rectangle {
                    required property int index

                    anchors.verticalCenter: row.verticalCenter
                    x: root.indent + root.size * (0.5 + 1.14 * index) - width / 2
                    width: Theme.px(6)
                    height: width
                    radius: width / 2
                    color: Theme.line
                }
            }

            Label {
                anchors { left: pegs.left; right: parent.right; leftMargin: root.size * 0.1; verticalCenter: parent.verticalCenter }
                visible: row.timedOut
                fontSizeMode: Text.HorizontalFit
                text: row.timedOut ? root.timedOutText : ""
                font.pixelSize: Math.max(8, Math.min(Theme.px(14), root.size * 0.6))
                minimumPixelSize: 7
                color: Theme.dim
                Accessible.ignored: true
            }

            Guess {
                id: pegs
                objectName: row.live ? "liveRow" : ""
                anchors { left: parent.left; leftMargin: root.indent }
                visible: !row.timedOut
                guess: row.live ? root.building : root.cells.slice(row.at, row.at + root.holes)
                exact: root.cells[row.at + root.holes] ?? -1
                misplaced: root.cells[row.at + root.holes + 1] ?? -1
                digits: root.digits
                size: root.size
            }
        }
    }

    Scroller {
        view: list
        gap: (root.width - list.width) / 2 - Theme.px(6)
    }
}
