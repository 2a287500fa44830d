pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// For a host: who is watching, each with a button that removes them.
Flow {
    id: root

    required property AdmissionView view

    visible: view.watchersTitle !== ""
    spacing: Theme.px(4)

    Label {
        height: Theme.px(22)
        verticalAlignment: Text.AlignVCenter
        text: root.view.watchersTitle
        size: 12
        color: Theme.dim
    }

    Repeater {
        model: root.view.watchers

        Rectangle {
            id: chip

            required property int number
            required property string name
            required property string removeLabel

            width: label.width + remove.width
            height: Theme.px(22)
            radius: height / 2
            color: Theme.well

            Label {
                id: label
                objectName: "watcher"
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, root.width - remove.width)
                leftPadding: Theme.px(9)
                elide: Text.ElideRight
                text: chip.name
                size: 12
                color: Theme.accent
            }

            CloseButton {
                id: remove
                objectName: "remove_watcher"
                anchors.right: parent.right
                spoken: chip.removeLabel + " " + chip.name
                onClicked: root.view.removeWatcher(chip.number)
            }
        }
    }
}
