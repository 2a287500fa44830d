pragma ComponentBehavior: Bound
import QtQuick

// Explains the two kinds of mark.
Flow {
    id: root

    // For an exact mark, then a misplaced one.
    required property list<string> meanings

    objectName: "legend"
    width: parent.width
    visible: meanings.length > 0
    leftPadding: Theme.px(4)
    rightPadding: leftPadding
    spacing: Theme.px(6)

    Repeater {
        model: root.meanings.length

        Row {
            id: line

            required property int index

            spacing: Theme.px(7)
            rightPadding: Theme.px(8)

            Marks {
                id: key
                anchors.verticalCenter: parent.verticalCenter
                height: Theme.px(18)
                holes: 1
                exact: 1 - line.index
                misplaced: line.index
            }

            Paragraph {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, root.width - 2 * root.leftPadding - key.width - line.spacing)
                text: root.meanings[line.index] ?? ""
                size: 12
            }
        }
    }
}
