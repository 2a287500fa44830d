import QtQuick
import QtQuick.Layouts
import Mastermind.Header

// The Home button, the screen's title and status, and the buttons that act on the whole screen.
Item {
    id: root

    required property Header view

    height: Theme.px(46)

    RowLayout {
        anchors { fill: parent; rightMargin: actions.width ? actions.width + Theme.px(12) : 0 }
        spacing: Theme.px(6)

        Button {
            objectName: "home"
            Layout.rightMargin: Theme.px(2)
            look: "quiet"
            text: "‹ " + root.view.homeLabel
            spoken: root.view.homeLabel
            onClicked: root.view.goHome()
        }

        Label {
            objectName: "title"
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            elide: Text.ElideRight
            text: root.view.title
            size: 15
            strong: true
        }

        // The detail is shown only if all of it fits in the room that is left.
        Item {
            Layout.fillWidth: true

            Label {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.view.detail !== "" && width < parent.width
                text: "· " + root.view.detail
                size: 15
                color: Theme.dim
            }
        }

        Label {
            objectName: "status"
            text: root.view.status
            color: Theme.dim
        }
    }

    Buttons {
        id: actions
        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        stacked: false
        buttonHeight: Theme.px(30)
        model: root.view.buttons
    }
}
