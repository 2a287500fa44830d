pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// The coach: a first game's lesson, the hint, and the codes that still fit.
Column {
    id: root

    required property CoachView view
    required property bool digits

    visible: view.open
    spacing: Theme.px(10)

    Section {
        visible: root.view.lessonText !== ""
        border.color: Theme.accent

        Paragraph {
            text: root.view.lessonHeadline
            size: 18
            strong: true
            color: Theme.text
        }

        Paragraph {
            objectName: "lesson"
            text: root.view.lessonText
            size: 14
            color: Theme.text
        }
    }

    Section {
        id: hint
        visible: root.view.headline !== ""

        Heading {
            text: root.view.title
            badge: root.view.badge
        }

        Paragraph {
            objectName: "hintHeadline"
            text: root.view.headline
            size: 18
            strong: true
            color: Theme.text
        }

        Paragraph {
            objectName: "hintText"
            text: root.view.text
            size: 14
            color: Theme.text
        }

        Loader {
            width: parent.width
            active: hint.visible
            sourceComponent: buttons
        }
    }

    Loader {
        width: parent.width
        active: !hint.visible
        visible: active
        sourceComponent: buttons
    }

    Section {
        visible: root.view.count !== ""

        Caption {
            text: root.view.countTitle
        }

        Count {
            count: root.view.count
            total: root.view.total
            room: show.visible ? show.x : width

            Button {
                id: show
                objectName: "show_codes"
                anchors.right: parent.right
                height: parent.height
                visible: text !== ""
                text: root.view.listLabel
                onClicked: root.view.list()
            }
        }

        CodeList {
            width: parent.width
            model: root.view.codes
            digits: root.digits
            onPicked: index => root.view.pick(index)
        }
    }

    Component {
        id: buttons

        Buttons {
            buttonHeight: Theme.px(34)
            model: root.view.buttons
        }
    }
}
