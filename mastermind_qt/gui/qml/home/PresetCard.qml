import QtQuick
import "../controls"

Pressable {
    id: root

    required property string name
    required property string label
    required property string detail
    required property string look
    readonly property bool chosen: look === "primary"

    objectName: name
    spoken: label
    color: chosen ? Qt.tint(Theme.card, Qt.alpha(Theme.accent, 0.14)) : Theme.card
    border.color: chosen ? Theme.accent : hovered ? Theme.dim : Theme.line
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen
    Accessible.description: detail

    Column {
        anchors { left: parent.left; right: parent.right; leftMargin: Theme.px(13); rightMargin: Theme.px(6); verticalCenter: parent.verticalCenter }

        Label {
            text: root.label
            strong: true
            Accessible.ignored: true
        }

        Label {
            width: parent.width
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(9)
            text: root.detail
            size: 12
            color: Theme.dim
            Accessible.ignored: true
        }
    }
}
