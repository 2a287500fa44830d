import QtQuick

// A card that is as tall as what is put in it.
Card {
    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property alias inner: column.width

    width: parent ? parent.width : 0
    height: column.height + 2 * column.y

    Column {
        id: column
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.px(14); topMargin: Theme.px(12) }
        spacing: Theme.px(8)
    }
}
