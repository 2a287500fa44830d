import QtQuick

// A bar with its name and its count above it.
Item {
    id: root

    property string label
    property string detail
    property real share
    property bool current: true
    property color ink: Theme.accent

    height: Theme.px(25)
    Accessible.role: Accessible.ProgressBar
    Accessible.name: label + ": " + detail

    Label {
        text: root.label
        size: 13
        strong: root.current
        color: root.current ? Theme.text : Theme.dim
        Accessible.ignored: true
    }

    Label {
        anchors.right: parent.right
        text: root.detail
        size: 13
        color: Theme.dim
        Accessible.ignored: true
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: Theme.px(6)
        radius: height / 2
        color: Theme.well

        Rectangle {
            width: root.share > 0 ? Math.max(height, parent.width * root.share) : 0
            height: parent.height
            radius: parent.radius
            color: root.ink
        }
    }
}
