import QtQuick
import "../controls"

// One way of playing, on the home screen.
Pressable {
    id: root

    required property string name
    required property string label
    required property string detail
    required property list<int> pegs

    objectName: name
    spoken: label
    radius: Theme.px(12)
    color: Theme.card
    border.color: Theme.accent
    border.width: hovered ? 2 : 0
    Accessible.description: detail

    Column {
        x: Theme.px(18)
        y: Theme.px(18)
        width: parent.width - 2 * x
        spacing: Theme.px(7)

        Logo {
            symbols: root.pegs
            size: 32
            spacing: -Theme.px(6)
            bottomPadding: Theme.px(4)
        }

        Label {
            width: parent.width
            fontSizeMode: Text.HorizontalFit
            text: root.label
            size: 17
            strong: true
            Accessible.ignored: true
        }

        Paragraph {
            text: root.detail
            Accessible.ignored: true
        }
    }
}
