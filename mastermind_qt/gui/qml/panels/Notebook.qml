pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Notebook
import "../controls"

// Symbols down the side and holes along the top, with a first column for "in the code".
Card {
    id: root

    required property NotebookView view
    required property bool digits
    // The most height that it may take.
    required property real room
    readonly property alias keys: grid
    readonly property int inset: Theme.px(12)
    readonly property int across: Math.floor((width - 2 * inset - Theme.px(6)) / (view.columns + 1))
    readonly property int down: Math.min(across, Math.floor((room - Theme.px(70)) / Math.max(1, view.symbols)))

    objectName: "notebook"
    implicitHeight: (tip.visible ? tip.y + tip.height : grid.y + grid.height) + inset

    Caption {
        anchors { left: tip.left; top: parent.top; topMargin: Theme.px(13) }
        width: undo.x - x
        text: root.view.title
    }

    Button {
        id: undo
        objectName: "undo_note"
        anchors { right: parent.right; top: parent.top; margins: Theme.px(6) }
        visible: root.view.canUndo
        repeats: true
        look: "quiet"
        text: root.view.undoLabel
        onClicked: root.view.undo()
    }

    GridLayout {
        id: grid
        objectName: "grid"
        anchors { left: parent.left; top: parent.top; leftMargin: root.inset; topMargin: Theme.px(37) }
        columnSpacing: 0
        rowSpacing: 0
        activeFocusOnTab: root.view.writable
        enabled: root.view.writable
        Keys.onPressed: event => event.accepted = root.view.press(event.key)
        Accessible.role: Accessible.Table
        Accessible.name: root.view.title
        Accessible.description: qsTr("Arrows choose a cell. Minus writes no, and plus writes yes.")

        Repeater {
            model: root.view.columns

            Item {
                id: heading

                required property int index

                Layout.row: 0
                Layout.column: index + 1
                // Sets the column for "in the code" apart from the holes.
                Layout.rightMargin: index ? 0 : Theme.px(6)
                implicitWidth: root.across
                implicitHeight: Theme.px(19)

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: heading.index ? heading.index : root.view.inHeading
                    size: 11
                    strong: true
                    color: Theme.dim
                    Accessible.ignored: true
                }
            }
        }

        Repeater {
            model: root.view.symbols

            Item {
                id: line

                required property int index

                Layout.row: index + 1
                Layout.column: 0
                implicitWidth: root.across
                implicitHeight: root.down

                Peg {
                    anchors { centerIn: parent; horizontalCenterOffset: -Theme.px(2) }
                    width: Math.round(Math.min(root.down * 0.84, root.across * 0.8))
                    symbol: line.index
                    digits: root.digits
                }
            }
        }

        Repeater {
            model: root.view.cells

            Rectangle {
                id: cell

                required property int index
                required property int symbol
                required property int column
                // 1 for in, -1 for out, and 0 for nothing.
                required property int noted
                required property int implied
                required property string tone
                required property string spoken
                readonly property bool ringed: index === root.view.cursor && grid.activeFocus

                objectName: "cell" + symbol + "_" + column
                Layout.row: symbol + 1
                Layout.column: column + 1
                Layout.margins: Theme.px(2)
                implicitWidth: root.across - 2 * Theme.px(2)
                implicitHeight: root.down - 2 * Theme.px(2)
                radius: Theme.px(6)
                color: noted > 0 ? Qt.alpha(Theme.good, 0.2) : mouse.containsMouse ? Theme.line : Theme.well
                border.color: ringed ? Theme.text : Theme.tone(tone || "line")
                border.width: ringed || tone ? 2 : 0
                Accessible.role: Accessible.Cell
                Accessible.name: spoken
                Accessible.onPressAction: root.view.cycle(index, false)

                Label {
                    anchors.centerIn: parent
                    visible: cell.noted !== 0 || cell.implied !== 0
                    text: (cell.noted || cell.implied) > 0 ? "✓" : "×"
                    strong: true
                    font.pixelSize: Math.max(1, Math.round(cell.height * (text === "×" ? 0.72 : 0.56)))
                    color: cell.noted > 0 ? Theme.good : Theme.text
                    opacity: cell.noted ? 1 : 0.2
                    Accessible.ignored: true
                }

                MouseArea {
                    id: mouse
                    anchors.fill: parent
                    anchors.margins: -Theme.px(2)
                    visible: root.view.writable
                    hoverEnabled: true
                    acceptedButtons: Qt.LeftButton | Qt.RightButton
                    cursorShape: Qt.PointingHandCursor
                    onClicked: click => root.view.cycle(cell.index, click.button === Qt.RightButton)
                }
            }
        }
    }

    Paragraph {
        id: tip
        anchors { horizontalCenter: parent.horizontalCenter; top: grid.bottom; topMargin: Theme.px(8) }
        width: parent.width - 2 * Theme.px(14)
        visible: text !== "" && y + height + root.inset <= root.room
        text: root.view.tip
        size: 12
    }
}
