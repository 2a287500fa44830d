import QtQuick

// Whatever can be clicked can also be reached with Tab, and then shows a ring.
Rectangle {
    id: root

    property string spoken
    // Whether a double click counts twice. Usually not, or it could press a button that its first click revealed.
    property bool repeats: false
    readonly property bool hovered: mouse.containsMouse && enabled

    signal clicked

    function press(event: KeyEvent) {
        if (!event.isAutoRepeat)
            clicked();
    }

    color: "transparent"
    radius: Theme.px(9)
    activeFocusOnTab: true
    onVisibleChanged: if (!visible) focus = false
    Keys.onSpacePressed: event => press(event)
    Keys.onReturnPressed: event => press(event)
    Keys.onEnterPressed: event => press(event)
    Accessible.role: Accessible.Button
    Accessible.name: spoken
    Accessible.onPressAction: clicked()

    MouseArea {
        id: mouse
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: root.enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: root.clicked()
        onDoubleClicked: if (root.repeats) root.clicked()
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -3
        visible: root.activeFocus
        color: "transparent"
        radius: root.radius + 3
        border.color: Theme.text
        border.width: 2
    }
}
