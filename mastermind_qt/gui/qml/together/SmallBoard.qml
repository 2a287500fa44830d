pragma ComponentBehavior: Bound
import QtQuick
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
    // Of a peg.
    property int size: Theme.px(24)
    // How many rows are drawn, if fewer have been played.
    property int fewest: 0
    readonly property int holes: code.length
    readonly property int rows: cells.length / (holes + 2)
    readonly property int inset: Theme.px(10)
    readonly property int heading: Theme.px(24)
    readonly property real pegsWide: holes * 1.14 + (digits ? 2.6 : 0.45 * Math.ceil(holes / 2) + 0.4) + 0.8
    readonly property int widest: (width - 2 * inset) / pegsWide
    readonly property int pitch: Math.round(size * 1.16)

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

    Label {
        x: root.inset + Theme.px(2)
        y: root.inset
        width: pill.x - x - Theme.px(4)
        height: pill.height
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        text: root.title
        size: root.size > Theme.px(30) ? 16 : 13
        strong: true
        Accessible.ignored: true
    }

    Pill {
        id: pill
        x: root.width - width - root.inset
        y: root.inset
        text: root.badge
        tone: root.tone
    }

    Item {
        id: body
        x: Math.round((root.width - width) / 2)
        y: root.inset + root.heading
        width: root.size * root.pegsWide
        height: root.height - y - root.inset

        Code {
            x: root.size * 0.8
            symbols: root.code
            digits: root.digits
            size: root.size
        }

        Rectangle {
            y: root.pitch + Theme.px(1)
            width: parent.width
            height: 1
            color: Theme.line
        }

        ListView {
            id: list
            y: root.pitch + Theme.px(7)
            width: parent.width
            height: parent.height - y
            clip: true
            interactive: contentHeight > height
            boundsBehavior: Flickable.StopAtBounds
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
                height: root.pitch

                Label {
                    x: root.size * 0.62 - width
                    y: (root.size - height) / 2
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

                        x: root.size * (1.3 + 1.14 * index) - width / 2
                        y: (root.size - height) / 2
                        width: Theme.px(6)
                        height: width
                        radius: width / 2
                        color: Theme.line
                    }
                }

                Label {
                    x: root.size * 0.9
                    y: (root.size - height) / 2
                    width: parent.width - x
                    visible: row.timedOut
                    fontSizeMode: Text.HorizontalFit
                    text: row.timedOut ? root.timedOutText : ""
                    font.pixelSize: Math.max(8, Math.min(Theme.px(14), root.size * 0.6))
                    minimumPixelSize: 7
                    color: Theme.dim
                    Accessible.ignored: true
                }

                Guess {
                    objectName: row.live ? "liveRow" : ""
                    visible: !row.timedOut
                    x: root.size * 0.8
                    guess: row.live ? root.building : root.cells.slice(row.at, row.at + root.holes)
                    exact: root.cells[row.at + root.holes] ?? -1
                    misplaced: root.cells[row.at + root.holes + 1] ?? -1
                    digits: root.digits
                    size: root.size
                }
            }
        }
    }

    Scroller {
        x: root.width - Theme.px(6)
        y: body.y + list.y + list.visibleArea.yPosition * list.height
        view: list
    }
}
