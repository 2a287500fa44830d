pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// Where a friend can reach this computer, the likeliest first. A click copies one.
Flow {
    id: root

    required property AddressView view
    // Whether the first has a line to itself, to be read from across a room.
    property bool large: false
    readonly property bool hasAny: chips.count > 0

    visible: hasAny
    spacing: Theme.px(8)

    Label {
        height: Theme.px(30)
        visible: !root.large
        verticalAlignment: Text.AlignVCenter
        text: qsTr("You can be joined at")
        size: 13
        color: Theme.dim
    }

    Repeater {
        id: chips
        model: root.view.rows

        Pressable {
            id: chip

            required property int index
            required property string label
            required property string detail
            readonly property bool hero: root.large && index === 0
            readonly property real gap: Theme.px(hero ? 16 : 10)

            objectName: "addressChip" + index
            spoken: qsTr("Copy %1").arg(detail ? label + ", " + detail : label)
            width: root.large ? root.width : Math.min(root.width, content.implicitWidth + 2 * gap)
            height: Theme.px(hero ? 76 : 30)
            color: hovered ? Theme.line : Theme.background
            border.color: Theme.line
            onClicked: root.view.rows.press(index)

            GridLayout {
                id: content
                anchors { fill: parent; leftMargin: chip.gap; rightMargin: chip.gap }
                columns: chip.hero ? 1 : 2
                columnSpacing: chip.gap
                rowSpacing: 0

                Label {
                    objectName: chip.index ? "" : "address"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    topPadding: chip.hero && chip.detail ? Theme.px(7) : 0
                    horizontalAlignment: chip.hero ? Text.AlignHCenter : Text.AlignLeft
                    verticalAlignment: Text.AlignVCenter
                    fontSizeMode: root.large ? Text.HorizontalFit : Text.FixedSize
                    elide: Text.ElideRight
                    text: chip.label
                    size: chip.hero ? 32 : 14
                    strong: chip.index === 0
                    Accessible.ignored: true
                }

                Label {
                    Layout.alignment: Qt.AlignCenter
                    Layout.bottomMargin: chip.hero ? Theme.px(10) : 0
                    visible: text !== ""
                    text: chip.detail
                    size: 12
                    color: Theme.dim
                    Accessible.ignored: true
                }
            }
        }
    }

    Paragraph {
        objectName: "firewall"
        visible: root.large
        horizontalAlignment: Text.AlignHCenter
        text: (chips.count > 1 ? qsTr("If the first does not work, try the next. A click copies one.") + "\n" : "") + root.view.advice
        size: 12
    }
}
