pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Models

// Buttons that share a line, each with room in proportion to its words.
RowLayout {
    id: root

    required property ButtonModel model

    spacing: Theme.px(8)
    visible: buttons.count > 0

    Repeater {
        id: buttons
        model: root.model

        Button {
            required property int index
            required property string name
            required property string label
            required look
            required usable

            objectName: name
            text: label
            Layout.fillWidth: true
            // Short labels all ask for the same width, so that a change to "Copied" moves no button.
            Layout.preferredWidth: Math.max(Theme.px(150), implicitWidth)
            Layout.preferredHeight: Theme.px(38)
            onClicked: root.model.press(index)
        }
    }
}
