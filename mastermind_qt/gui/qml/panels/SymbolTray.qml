pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../board"
import "../controls"

// The symbols to choose from, with the player's notes on them.
Grid {
    id: root

    required property Draft draft
    required property DragGhost ghost
    required property bool digits

    columns: symbols.count > 8 ? 5 : 4

    Repeater {
        id: symbols
        model: root.draft.symbols

        Item {
            id: cell

            required property int index
            required property bool crossed
            required property bool confirmed
            required property string spoken

            objectName: "symbol" + index
            width: Math.floor(root.width / root.columns)
            height: width
            Accessible.role: Accessible.Button
            Accessible.name: spoken
            Accessible.onPressAction: root.draft.put(index)

            Peg {
                id: peg
                anchors.centerIn: parent
                width: Math.round(cell.width * (handle.containsMouse ? 0.94 : 0.87))
                symbol: cell.index
                digits: root.digits
                opacity: cell.crossed ? 0.45 : 1
            }

            Rectangle {
                anchors.centerIn: parent
                visible: cell.crossed
                width: peg.width
                height: Theme.px(2)
                rotation: -45
                antialiasing: true
                color: Theme.text
            }

            Badge {
                visible: cell.confirmed
                target: peg
                text: "✓"
            }

            PegHandle {
                id: handle
                hoverEnabled: true
                ghost: root.ghost
                symbol: cell.index
                onTapped: root.draft.put(cell.index)
                onNoted: root.draft.note(cell.index)
                onDropped: hole => root.draft.drop(cell.index, hole)
            }
        }
    }
}
