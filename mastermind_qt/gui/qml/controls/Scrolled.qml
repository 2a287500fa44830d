import QtQuick

// A column that scrolls when it is taller than its room, and keeps the focus in view.
Item {
    id: root

    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property alias contentHeight: column.height
    readonly property Item focused: Window.activeFocusItem

    function toTop() {
        flick.contentY = 0;
    }

    function reveal(item: Item) {
        const top = item.mapToItem(column, 0, 0).y;
        flick.contentY = Math.max(0, Math.min(top, Math.max(flick.contentY, top + item.height + 2 * column.y - flick.height)));
    }

    onFocusedChanged: {
        for (let above = focused; above; above = above.parent) {
            if (above === column)
                reveal(focused);
        }
    }

    Flickable {
        id: flick
        // Larger than its room, so that focus rings are not clipped.
        anchors.fill: parent
        anchors.margins: -4
        contentHeight: column.height + 8
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Column {
            id: column
            anchors { left: parent.left; top: parent.top; margins: 4 }
            width: root.width
            spacing: Theme.px(10)
        }
    }

    Scroller {
        view: flick
        gap: Theme.px(4) - 4
    }
}
