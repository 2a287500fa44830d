pragma ComponentBehavior: Bound
import QtQuick

// The buttons of a model of Action values.
Flow {
    id: root

    property alias model: buttons.model
    // Whether the buttons fill the width, rather than stand in a row.
    property bool stacked: true

    signal triggered(string name)

    spacing: Theme.px(8)

    Repeater {
        id: buttons

        Button {
            required property string name
            required property string label
            required property bool half
            required look
            required usable

            objectName: name
            text: label
            width: !root.stacked ? implicitWidth
                 : half ? Math.floor((root.width - root.spacing) / 2) : root.width
            height: root.stacked ? implicitHeight : Theme.px(34)
            onClicked: root.triggered(name)
        }
    }
}
