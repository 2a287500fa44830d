pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

// A card of figures. It is not drawn if there are none.
Card {
    id: root

    property alias title: caption.text
    property alias text: words.text
    property alias model: figures.model

    implicitHeight: column.height + 2 * column.y
    visible: figures.count > 0

    Column {
        id: column
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.px(18); topMargin: Theme.px(14) }

        Caption {
            id: caption
        }

        Paragraph {
            id: words
            topPadding: Theme.px(4)
            bottomPadding: Theme.px(8)
            size: 14
            color: Theme.text
        }

        Repeater {
            id: figures

            Figure {
                width: column.width
            }
        }
    }
}
