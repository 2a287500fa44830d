import QtQuick
import "../controls"

// A name and its figure on one line, over a bar if it has a share.
Item {
    id: root

    required property string name
    required property string value
    required property real share

    height: Math.max(Theme.px(28), label.height + Theme.px(8))
    Accessible.role: Accessible.StaticText
    Accessible.name: name + ": " + value

    Rectangle {
        anchors { left: parent.left; top: parent.top; bottom: parent.bottom; margins: Theme.px(2); leftMargin: -Theme.px(6) }
        width: (parent.width + 2 * Theme.px(6)) * root.share
        radius: Theme.px(5)
        color: Qt.alpha(Theme.orange, 0.2)
    }

    Paragraph {
        id: label
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - figure.width - Theme.px(8)
        text: root.name
        color: root.share > 0 ? Theme.text : Theme.dim
        Accessible.ignored: true
    }

    Label {
        id: figure
        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        text: root.value
        size: 16
        strong: true
        Accessible.ignored: true
    }
}
