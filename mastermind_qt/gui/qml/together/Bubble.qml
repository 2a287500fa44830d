import QtQuick
import "../controls"

// One line of chat.
Item {
    id: root

    required property string who
    required property string words
    required property string face
    required property bool own
    required property string spoken
    readonly property int pad: Theme.px(8)

    height: bubble.height
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken

    Rectangle {
        id: bubble
        x: root.own ? root.width - width : 0
        width: Math.max(name.width, line.x + line.width - root.pad) + 2 * root.pad
        height: line.y + line.height + Theme.px(5)
        radius: Theme.px(9)
        color: root.own ? Qt.alpha(Theme.accent, 0.22) : Theme.well
        // A stack of combining marks stays in its own bubble.
        clip: true

        Label {
            id: name
            x: root.pad
            y: Theme.px(4)
            width: Math.min(implicitWidth, root.width * 0.8)
            elide: Text.ElideRight
            text: root.who
            size: 11
            strong: true
            color: Theme.accent
            Accessible.ignored: true
        }

        Face {
            id: picture
            x: root.pad - Theme.px(2)
            y: line.y + (line.height - height) / 2
            name: root.face
        }

        Label {
            id: line
            x: root.face ? picture.x + picture.width + Theme.px(5) : root.pad
            y: root.who ? name.y + name.height + Theme.px(1) : Theme.px(5)
            width: Math.min(implicitWidth, root.width * 0.92 - x - root.pad)
            wrapMode: Text.Wrap
            text: root.words
            size: 13
            Accessible.ignored: true
        }
    }
}
