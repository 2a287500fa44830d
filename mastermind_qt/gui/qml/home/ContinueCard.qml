import QtQuick
import "../controls"

Card {
    id: root

    property alias title: first.text
    property alias detail: second.text
    property alias label: button.text

    signal clicked

    border.color: Theme.accent

    Column {
        anchors { left: parent.left; right: button.left; leftMargin: Theme.px(16); rightMargin: Theme.px(8); verticalCenter: parent.verticalCenter }
        spacing: Theme.px(2)

        Label {
            id: first
            width: parent.width
            elide: Text.ElideRight
            size: 15
            strong: true
        }

        Label {
            id: second
            width: parent.width
            elide: Text.ElideRight
            size: 13
            color: Theme.dim
        }
    }

    Button {
        id: button
        objectName: "continue"
        anchors { right: parent.right; rightMargin: Theme.px(8); verticalCenter: parent.verticalCenter }
        height: Theme.px(34)
        look: "primary"
        Accessible.description: root.title
        onClicked: root.clicked()
    }
}
