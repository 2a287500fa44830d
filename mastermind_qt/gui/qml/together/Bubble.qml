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
        anchors.left: parent.left
        width: content.width
        height: content.height
        LayoutMirroring.enabled: root.own
        radius: Theme.px(9)
        color: root.own ? Qt.alpha(Theme.accent, 0.22) : Theme.well
        // A stack of combining marks stays in its own bubble.
        clip: true

        Column {
            id: content
            padding: root.pad
            topPadding: Theme.px(root.who ? 4 : 5)
            bottomPadding: Theme.px(5)
            spacing: Theme.px(1)

            Label {
                visible: text !== ""
                width: Math.min(implicitWidth, root.width * 0.8)
                elide: Text.ElideRight
                text: root.who
                size: 11
                strong: true
                color: Theme.accent
                Accessible.ignored: true
            }

            Row {
                spacing: Theme.px(4)

                Face {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: name !== ""
                    name: root.face
                }

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.min(implicitWidth, root.width * 0.92 - x - 2 * root.pad)
                    wrapMode: Text.Wrap
                    text: root.words
                    size: 13
                    Accessible.ignored: true
                }
            }
        }
    }
}
