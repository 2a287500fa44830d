pragma ComponentBehavior: Bound
import QtQuick

// Key pegs in a tray, exact first, so that they never show which hole earned them.
Rectangle {
    id: root

    property int holes: 4
    property int exact: 0
    property int misplaced: 0
    property real pitch: Theme.px(16)

    width: grid.width + pitch * 0.5
    height: grid.height + pitch * 0.3
    radius: pitch * 0.65
    color: Theme.tray

    Grid {
        id: grid
        anchors.centerIn: parent
        columns: root.holes <= 5 ? root.holes : Math.ceil(root.holes / 2)

        Repeater {
            model: root.holes

            Item {
                id: slot

                required property int index
                readonly property bool earned: index < root.exact + root.misplaced

                width: root.pitch
                height: root.pitch

                Rectangle {
                    anchors.centerIn: parent
                    width: root.pitch * (slot.earned ? 0.8 : 0.22)
                    height: width
                    radius: width / 2
                    color: !slot.earned ? Qt.darker(Theme.tray, 1.35)
                         : slot.index < root.exact ? Theme.exactPeg : Theme.misplacedPeg
                }
            }
        }
    }
}
