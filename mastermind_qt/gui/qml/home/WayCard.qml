import QtQuick
import "../controls"

// A way of playing against someone, on the home screen.
Pressable {
    id: root

    required property string name
    required property string label
    required property string detail
    required property list<int> pegs
    required property bool pictured

    objectName: name
    spoken: label
    radius: Theme.px(12)
    color: Theme.card
    border.color: hovered ? Theme.accent : Theme.line
    Accessible.description: detail

    Column {
        anchors { fill: parent; margins: Theme.px(root.width < Theme.px(165) ? 10 : 15); topMargin: Theme.px(root.pictured ? 13 : 9) }
        spacing: Theme.px(2)

        Logo {
            visible: root.pictured
            width: parent.width
            height: size + bottomPadding
            symbols: Theme.drawn ? root.pegs : []
            size: Theme.px(23)
            bottomPadding: Theme.px(5)
        }

        Label {
            width: parent.width
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(10)
            text: root.label
            size: 15
            strong: true
            Accessible.ignored: true
        }

        Paragraph {
            text: root.detail
            size: 12
            Accessible.ignored: true
        }
    }
}
