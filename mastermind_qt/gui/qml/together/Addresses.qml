pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// Where a friend can reach this computer, the likeliest first. A click copies one.
Flow {
    id: root

    required property AddressView view
    // For where the first is already shown in large.
    property bool skipsFirst: false
    readonly property bool hasAny: chips.count > (skipsFirst ? 1 : 0)

    visible: hasAny
    spacing: Theme.px(8)

    Label {
        height: Theme.px(30)
        verticalAlignment: Text.AlignVCenter
        text: root.skipsFirst ? qsTr("If that does not work:") : qsTr("You can be joined at")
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
            readonly property real gap: Theme.px(10)

            objectName: "addressChip" + index
            spoken: qsTr("Copy %1").arg(detail ? label + ", " + detail : label)
            visible: index > 0 || !root.skipsFirst
            width: Math.min(root.width, content.implicitWidth + 2 * gap)
            height: Theme.px(30)
            color: hovered ? Theme.line : Theme.background
            border.color: Theme.line
            onClicked: root.view.rows.press(index)

            RowLayout {
                id: content
                anchors { fill: parent; leftMargin: chip.gap; rightMargin: chip.gap }
                spacing: chip.gap

                Label {
                    Layout.fillWidth: true
                    elide: Text.ElideRight
                    text: chip.label
                    strong: chip.index === 0
                    Accessible.ignored: true
                }

                Label {
                    visible: text !== ""
                    text: chip.detail
                    size: 12
                    color: Theme.dim
                    Accessible.ignored: true
                }
            }
        }
    }
}
