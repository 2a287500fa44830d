import QtQuick
import "../controls"

// Unlike a Scroller it can be dragged, since a list of thousands is too long for the wheel.
MouseArea {
    id: root

    required property Flickable view
    readonly property real range: view.contentHeight - view.height
    // How far below the handle's top it was taken.
    property real grip

    function follow(y: real) {
        const share = Math.max(0, Math.min(1, (y - grip) / (height - handle.height)));
        view.contentY = view.originY + Math.round(share * range);
    }

    objectName: "scrollBar"
    width: Theme.px(16)
    visible: range > 0
    onPressed: mouse => {
        const onHandle = mouse.y >= handle.y && mouse.y <= handle.y + handle.height;
        grip = onHandle ? mouse.y - handle.y : handle.height / 2;
        follow(mouse.y);
    }
    onPositionChanged: mouse => follow(mouse.y)

    Rectangle {
        id: handle
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.visible ? (root.height - height) * (root.view.contentY - root.view.originY) / root.range : 0
        width: Theme.px(6)
        height: Math.max(Theme.px(28), root.view.visibleArea.heightRatio * root.height)
        radius: width / 2
        color: root.pressed ? Theme.dim : Theme.faint
    }
}
