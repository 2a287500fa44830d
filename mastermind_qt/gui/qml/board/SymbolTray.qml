pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Draft
import "../controls"

// The symbols to choose from, with the player's notes on them.
Rectangle {
    id: root

    required property Draft draft
    required property DragGhost ghost
    required property bool digits
    property int largest: Theme.px(50)
    readonly property int pitch: Math.min(largest, (width - Theme.px(10)) / Math.max(1, symbols.count))

    implicitHeight: pitch + Theme.px(8)
    radius: Theme.px(10)
    color: Theme.well

    Row {
        anchors.centerIn: parent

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
                width: root.pitch
                height: width
                Accessible.role: Accessible.Button
                Accessible.name: spoken
                Accessible.onPressAction: root.draft.put(index)

                Peg {
                    id: peg
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: handle.containsMouse ? -Theme.px(2) : 0
                    width: Math.round(cell.width * 0.84)
                    symbol: cell.index
                    digits: root.digits
                    opacity: cell.crossed ? 0.5 : 1
                }

                Badge {
                    visible: cell.confirmed || cell.crossed
                    target: peg
                    text: cell.confirmed ? "✓" : "×"
                }

                PegHandle {
                    id: handle
                    hoverEnabled: true
                    ghost: root.ghost
                    symbol: cell.index
                    onTapped: all => all ? root.draft.fillRest(cell.index) : root.draft.put(cell.index)
                    onNoted: root.draft.note(cell.index)
                    onDropped: hole => root.draft.drop(cell.index, hole)
                }
            }
        }
    }
}
