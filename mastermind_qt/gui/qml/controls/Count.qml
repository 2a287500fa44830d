import QtQuick

// The number of codes that still fit, followed by the total if there is room for it.
Item {
    id: root

    property alias count: figure.text
    property alias total: rest.text
    property real room: width

    width: parent.width
    height: figure.height

    Label {
        id: figure
        objectName: "count"
        size: 24
        strong: true
    }

    Label {
        id: rest
        anchors { baseline: figure.baseline; left: figure.right; leftMargin: Theme.px(7) }
        visible: x + width < root.room
        size: 13
        color: Theme.dim
    }
}
