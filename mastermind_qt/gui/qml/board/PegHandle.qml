import QtQuick

// Makes a peg clickable and draggable.
MouseArea {
    id: root

    required property DragGhost ghost
    required property int symbol
    property point origin
    property bool dragging: false

    // `all` is true if Shift was held, which fills every empty hole.
    signal tapped(bool all)
    signal noted
    // The hole is -1 if the peg was let go elsewhere.
    signal dropped(int hole)

    anchors.fill: parent
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    cursorShape: Qt.PointingHandCursor
    preventStealing: true
    onPressed: mouse => origin = Qt.point(mouse.x, mouse.y)
    onPositionChanged: mouse => {
        const far = Math.hypot(mouse.x - origin.x, mouse.y - origin.y) > width / 2;
        if (symbol === -1 || !(pressedButtons & Qt.LeftButton) || !(dragging || far))
            return;
        const at = mapToItem(ghost.parent, mouse.x, mouse.y);
        ghost.symbol = symbol;
        ghost.x = at.x - ghost.width / 2;
        ghost.y = at.y - ghost.height / 2;
        ghost.visible = dragging = true;
    }
    onReleased: mouse => {
        const hole = ghost.target, dragged = dragging;
        ghost.visible = dragging = false;
        if (dragged)
            dropped(hole);
        else if (mouse.button === Qt.RightButton)
            noted();
        else
            tapped((mouse.modifiers & Qt.ShiftModifier) !== 0);
    }
    onCanceled: ghost.visible = dragging = false
    // The row is destroyed in mid-drag if the player's time runs out.
    Component.onDestruction: if (dragging) ghost.visible = false
}
