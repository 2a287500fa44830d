pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Home
import "../controls"

// A way of playing one board, on the home screen.
Pressable {
    id: root

    required property Home view
    required property int index
    required property string name
    required property string label
    required property string detail
    required property string verb
    required property string look
    required property string picture
    required property list<int> pegs

    objectName: name
    spoken: label
    radius: Theme.px(12)
    color: Theme.card
    border.color: hovered ? Theme.accent : Theme.line
    onClicked: view.start(index)
    Accessible.description: detail

    Column {
        id: words
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.px(16); topMargin: Theme.px(14) }
        spacing: Theme.px(4)

        Label {
            width: parent.width
            fontSizeMode: Text.HorizontalFit
            text: root.label
            size: 20
            strong: true
            Accessible.ignored: true
        }

        Paragraph {
            objectName: root.name + "Detail"
            text: root.detail
            Accessible.ignored: true
        }
    }

    // Loaded by file name, so that the picture's QML is not even compiled before the first frame.
    Loader {
        anchors { left: words.left; right: words.right; top: words.top; bottom: foot.top; bottomMargin: Theme.px(8) }
        anchors.topMargin: Math.max(words.height, Theme.px(60)) + Theme.px(2)
        active: Theme.drawn
        Component.onCompleted: setSource("Picture.qml", { view: root.view, picture: root.picture, pegs: root.pegs })
    }

    Row {
        id: foot
        anchors { left: words.left; bottom: parent.bottom; bottomMargin: Theme.px(14) }
        spacing: Theme.px(8)

        Button {
            objectName: root.name + "Button"
            width: words.width - (more.width ? more.width + foot.spacing : 0)
            height: Theme.px(36)
            activeFocusOnTab: false
            look: root.look
            text: root.verb
            onClicked: root.clicked()
            Accessible.ignored: true
        }

        Loader {
            id: more
            active: Theme.drawn && ["week", "path"].includes(root.picture)
            visible: active

            sourceComponent: Buttons {
                stacked: false
                buttonHeight: Theme.px(36)
                model: root.picture === "week" ? root.view.dailyButtons : root.view.puzzleButtons
            }
        }
    }
}
