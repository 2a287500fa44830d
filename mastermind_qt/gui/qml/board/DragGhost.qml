import QtQuick
import "../controls"

// The peg under the pointer during a drag.
Peg {
    // The hole that it is over, or -1.
    property int target: -1

    visible: false
    width: Theme.px(42)
    Drag.active: visible
    Drag.hotSpot: Qt.point(width / 2, height / 2)
}
