import QtQuick
import "../controls"

// Drawn, since a word for "edit" is too wide beside eight holes and few fonts have the glyph.
Row {
    rotation: -45
    spacing: 1

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(3)
        height: Theme.px(2)
        antialiasing: true
        color: Theme.accent
    }

    Rectangle {
        width: Theme.px(10)
        height: Theme.px(6)
        radius: 1
        color: Theme.accent
    }

    Rectangle {
        width: Theme.px(3)
        height: Theme.px(6)
        radius: 1
        color: Theme.accent
    }
}
