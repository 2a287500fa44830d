pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

Column {
    id: root

    required property bool digits
    // For an exact mark, then a misplaced one.
    required property list<string> names
    required property list<string> meanings

    spacing: Theme.px(8)

    Repeater {
        model: 2

        Row {
            id: line

            required property int index

            spacing: Theme.px(8)

            Marks {
                id: key
                anchors.verticalCenter: parent.verticalCenter
                visible: !root.digits
                width: height
                holes: 1
                exact: 1 - line.index
                misplaced: line.index
            }

            Column {
                anchors.verticalCenter: parent.verticalCenter
                width: root.width - (root.digits ? 0 : key.width + line.spacing)

                Paragraph {
                    text: root.digits ? root.names[line.index] : ""
                    color: Theme.text
                    strong: true
                }

                Paragraph {
                    text: root.meanings[line.index]
                    size: 12
                }
            }
        }
    }
}
