import QtQuick
import "../controls"

// A note on a peg's corner.
Rectangle {
    id: root

    required property Item target
    property alias text: label.text

    anchors { right: target.right; top: target.top; rightMargin: -width * 0.25; topMargin: -height * 0.15 }
    width: target.width * 0.44
    height: width
    radius: width / 2
    color: Theme.text
    border.color: Theme.card

    Label {
        id: label
        anchors.centerIn: parent
        color: Theme.card
        strong: true
        font.pixelSize: Math.max(1, Math.round(root.width * 0.68))
        Accessible.ignored: true
    }
}
