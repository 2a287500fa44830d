pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

Card {
    id: root

    required property ChatView view
    readonly property bool typing: field.activeFocus
    readonly property string due: view.due
    readonly property bool cramped: height < Theme.px(170)
    readonly property int inset: Theme.px(10)

    // The keys go back to the board.
    signal done

    function send() {
        const text = field.text;
        if (!view.send(text))
            return;
        field.clear();
        if (due || text === "")
            done();
    }

    // A secret code or a guess must not be typed into the chat by mistake.
    onDueChanged: if (due && typing && field.text === "") done()

    Connections {
        target: root.view

        function onWanted() {
            field.forceActiveFocus();
        }
    }

    Column {
        id: head
        x: root.inset + Theme.px(4)
        y: Theme.px(6)
        width: parent.width - x - root.inset

        Item {
            width: parent.width
            height: mute.height
            // The Network menu has Mute too.
            visible: !root.cramped

            Caption {
                anchors.verticalCenter: parent.verticalCenter
                text: root.view.title
            }

            Button {
                id: mute
                objectName: "mute"
                anchors.right: parent.right
                height: Theme.px(22)
                visible: root.view.usable
                look: "quiet"
                text: root.view.muteLabel
                onClicked: root.view.switchMute()
            }
        }

        Paragraph {
            objectName: "watchers"
            text: root.view.watchers
            size: 12
            color: Theme.accent
            maximumLineCount: root.height > Theme.px(260) ? 4 : 1
            elide: Text.ElideRight
        }

        Paragraph {
            objectName: "chatNote"
            visible: text !== "" && !(root.cramped && root.view.usable)
            text: root.view.note
            size: 12
        }
    }

    ListView {
        id: lines
        objectName: "chatLines"
        x: root.inset
        y: foot.y - height - Theme.px(6)
        width: parent.width - 2 * x
        height: Math.max(0, Math.min(contentHeight, foot.y - head.y - head.height - Theme.px(8)))
        clip: true
        spacing: Theme.px(4)
        boundsBehavior: Flickable.StopAtBounds
        model: root.view.lines
        onCountChanged: Qt.callLater(positionViewAtEnd)
        onHeightChanged: Qt.callLater(positionViewAtEnd)
        displayMarginBeginning: Theme.px(40)
        Accessible.role: Accessible.List
        Accessible.name: root.view.title

        delegate: Bubble {
            width: lines.width
        }
    }

    Column {
        id: foot
        x: root.inset
        y: parent.height - height - root.inset
        width: parent.width - 2 * x
        spacing: Theme.px(6)
        visible: root.view.usable || root.typing

        Paragraph {
            objectName: "chatProblem"
            text: root.view.problem
            size: 12
            color: Theme.bad
        }

        Row {
            visible: root.view.problem === ""
            spacing: Theme.px(6)

            Repeater {
                id: reactions
                model: root.view.reactions

                Pressable {
                    id: reaction

                    required property int index
                    required property string name
                    required property string label

                    objectName: name
                    spoken: label
                    width: (foot.width - Theme.px(6) * (reactions.count - 1)) / reactions.count
                    height: Theme.px(root.height < Theme.px(200) ? 24 : 30)
                    color: hovered ? Theme.line : "transparent"
                    border.color: Theme.line
                    onClicked: root.view.reactions.press(index)

                    Face {
                        anchors.centerIn: parent
                        name: reaction.name
                    }
                }
            }
        }

        Rectangle {
            width: parent.width
            height: Theme.px(30)
            radius: Theme.px(9)
            color: Theme.well
            border.color: field.activeFocus ? Theme.accent : "transparent"

            TextInput {
                id: field
                objectName: "chatField"
                anchors.fill: parent
                leftPadding: Theme.px(10)
                rightPadding: Theme.px(10)
                verticalAlignment: Text.AlignVCenter
                clip: true
                activeFocusOnTab: true
                color: Theme.text
                selectionColor: Theme.accent
                selectedTextColor: Theme.accentText
                font.pixelSize: Theme.px(13)
                onTextEdited: root.view.edited()
                Keys.onReturnPressed: root.send()
                Keys.onEnterPressed: root.send()
                Keys.onEscapePressed: root.done()
                Accessible.role: Accessible.EditableText
                Accessible.name: root.view.placeholder

                Label {
                    anchors.fill: parent
                    leftPadding: field.leftPadding
                    verticalAlignment: Text.AlignVCenter
                    visible: field.text === "" && field.preeditText === ""
                    elide: Text.ElideRight
                    text: root.view.placeholder
                    size: 13
                    color: Theme.dim
                    Accessible.ignored: true
                }
            }
        }
    }
}
